import { pathOf } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { nbtToJson } from '../../formats/nbt/nbt.ts';
import { checkedBlock } from '../blocks.ts';
import { itemInput } from '../items.ts';
import { numberIn } from '../numbers.ts';
import type { Grammar, Particle, Reader } from '../reader.ts';
import { withData } from '../snbt.ts';

const BLOCK_PARTICLES = ['block', 'block_marker', 'falling_dust', 'dust_pillar', 'block_crumble'];

/** The options that a particle needs, in the order in which they followed its name before 1.20.5. */
const OPTIONS = new Map<string, readonly string[]>([
  ...BLOCK_PARTICLES.map((name): [string, string[]] => [name, ['block_state']]),
  ['dust', ['color', 'scale']],
  ['dust_color_transition', ['from_color', 'scale', 'to_color']],
  ['item', ['item']],
  ['sculk_charge', ['roll']],
  ['shriek', ['delay']],
  ['vibration', ['destination', 'arrival_in_ticks']],
  ['tinted_leaves', ['color']],
  ['trail', ['target', 'color']],
]);

function neededBy(name: string, { rules }: Grammar): readonly string[] {
  const isColored = (name === 'entity_effect' && rules.itemComponents) || (name === 'flash' && rules.coloredFlash);
  return isColored ? ['color'] : (OPTIONS.get(name) ?? []);
}

function readOldOption(reader: Reader, key: string, grammar: Grammar): Json {
  if (key === 'block_state') return checkedBlock(reader, reader.token(), grammar).id;
  if (key === 'item') return itemInput(reader).id;
  const number = (): number => numberIn(reader, reader.word());
  return /color|destination/.test(key) ? [number(), number(), number()] : number();
}

function checkOption(reader: Reader, key: string, value: Json, { rules, version }: Grammar): void {
  if (key === 'block_state' || key === 'item') {
    const field = key === 'item' || rules.blockStateIds ? 'id' : 'Name';
    const name = isJsonObject(value) ? value[field] : value;
    if (typeof name !== 'string') throw reader.fault(`In ${version.id}, "${key}" is an id, or has one in "${field}"`);
    reader.member(key === 'item' ? key : 'block', name);
  } else if (key.endsWith('color')) {
    const isList = Array.isArray(value) && [3, 4].includes(value.length);
    if (!isList && typeof value !== 'number') throw reader.fault(`"${key}" must be a colour such as [1,0,0]`);
  } else if (key === 'scale' && !(typeof value === 'number' && value >= 0.01 && value <= 4)) {
    throw reader.fault('"scale" must be from 0.01 to 4');
  }
}

export function readParticle(reader: Reader, grammar: Grammar): Particle {
  const { rules, version } = grammar;
  const [name, data] = withData(reader, reader.token());
  const id = reader.member('particle_type', name);
  const needed = neededBy(pathOf(id), grammar);
  if (!rules.itemComponents) {
    if (data) throw reader.fault(`In ${version.id}, a particle's options follow it: dust 1 0 0 1`);
    return { id, options: Object.fromEntries(needed.map((key) => [key, readOldOption(reader, key, grammar)])) };
  }
  const options = data ? (nbtToJson(data) as Particle['options']) : {};
  for (const key of needed) {
    if (options[key] === undefined) throw reader.fault(`In ${version.id}, this needs ${pathOf(id)}{${key}:…}`);
    checkOption(reader, key, options[key], grammar);
  }
  if (pathOf(id).startsWith('geyser')) reader.unchecked("the options of a geyser's particles");
  return { id, options };
}
