import { rulesFor, type VersionRules } from '../../../core/version-rules.ts';
import { type GameVersion, haveSameFormats, LATEST_VERSION } from '../../../core/versions.ts';
import type { GameNames } from './game-names.ts';
import type { OpenedPack } from './open-packs.ts';

/** A path under `assets/minecraft`, and the file's text. */
type StandIn = readonly [path: string, text: string];

const PLAIN_BLOCK = 'block/stand_in';

/** Files that take the place of the game's where there is no jar, so that the packs' own are used as they are there. */
export function standInsFor(version: GameVersion, names: GameNames, packs: readonly OpenedPack[]): StandIn[] {
  const paths = packs.flatMap(({ files }) => [...files.files.keys()]);
  const found = (pattern: RegExp): string[] => [...new Set(paths.flatMap((path) => path.match(pattern)?.[1] ?? []))];
  const rules = rulesFor(version.formats.assets[0]);
  const [blockModels, itemModels] = ['block', 'item'].map((kind) =>
    byUser(found(new RegExp(`assets/minecraft/models/(${kind}/\\w+)\\.json$`)), names),
  );
  const programs = haveSameFormats(version, LATEST_VERSION)
    ? []
    : found(/assets\/minecraft\/(shaders\/core\/\w+)\.[vf]sh$/);
  const standIns: StandIn[] = [
    json(`models/${PLAIN_BLOCK}`, { textures: { particle: 'block/stone' } }),
    ...[...names.blocks].map((block) => blockstateOf(block, blockModels.get(block) ?? [])),
    ...[...itemModels].map(([item, models]) => (rules.itemDefinitions ? definitionOf : legacyItemOf)(item, models)),
    ...programs.flatMap((name) =>
      ['vsh', 'fsh'].map((half): StandIn => [`${name}.${half}`, '#version 150\nvoid main() {}\n']),
    ),
    ...(rules.entityNames ? [] : [json('atlases/blocks', { sources: olderSources(rules) })]),
  ];
  return standIns.map(([path, text]) => [`assets/minecraft/${path}`, text]);
}

function json(name: string, value: object): StandIn {
  return [`${name}.json`, JSON.stringify(value)];
}

/** What the blocks atlas once held besides today's sprites. */
function olderSources({ itemsAtlas }: VersionRules): object[] {
  const single = (name: string): object => ({ type: 'single', resource: `entity/${name}` });
  const items = { type: 'directory', source: 'item', prefix: 'item/' };
  return [single('enchanting_table_book'), ...(itemsAtlas ? [] : [items, single('decorated_pot/decorated_pot_side')])];
}

function byUser(models: readonly string[], names: GameNames): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const model of models.toSorted()) {
    const user = names.userOf(model);
    if (user) groups.set(user, [...(groups.get(user) ?? []), model]);
  }
  return groups;
}

/** The first model gives the particles, and only one under the block's very name is sure to. */
function blockstateOf(block: string, models: readonly string[]): StandIn {
  const all = models[0] === `block/${block}` ? models : [PLAIN_BLOCK, ...models];
  return json(`blockstates/${block}`, { variants: { '': all.map((model) => ({ model })) } });
}

function definitionOf(item: string, models: readonly string[]): StandIn {
  return json(`items/${item}`, {
    model: { type: 'composite', models: models.map((model) => ({ type: 'model', model })) },
  });
}

function legacyItemOf(item: string, models: readonly string[]): StandIn {
  const overrides = models.filter((model) => model !== `item/${item}`).map((model) => ({ predicate: {}, model }));
  return json(`models/item/${item}`, { parent: 'minecraft:item/generated', overrides });
}
