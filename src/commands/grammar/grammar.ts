import { rulesFor, todaysName } from '../../core/version-rules.ts';
import type { GameVersion } from '../../core/versions.ts';
import type { Grammar } from '../reader.ts';
import { readComponent } from './components.ts';
import { registriesOf } from './registries.ts';
import { readText } from './text.ts';

/** Entities that have since become one type for each kind. */
const SPLIT_ENTITIES = new Map([
  ['minecraft:boat', 'minecraft:oak_boat'],
  ['minecraft:chest_boat', 'minecraft:oak_chest_boat'],
  ['minecraft:potion', 'minecraft:splash_potion'],
  ['minecraft:creaking_transient', 'minecraft:creaking'],
]);

/** Its tables are large: reach it through `loadGrammar`. */
export function grammarOf(version: GameVersion): Grammar {
  const [format] = version.formats.assets;
  const registries = registriesOf(format);
  const grammar: Grammar = {
    version,
    rules: rulesFor(format),
    registry: (name) => registries.get(name),
    todaysId(registry, id) {
      if (registry === 'entity_type') return SPLIT_ENTITIES.get(id) ?? id;
      return registry === 'block' || registry === 'item' ? (todaysName(format, id) ?? id) : id;
    },
    text: (value, remarks) => readText(value, grammar, remarks),
    component: (id, value, remarks) => readComponent(id, value, grammar, remarks),
  };
  return grammar;
}
