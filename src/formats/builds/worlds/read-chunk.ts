import { AIR } from '../../../core/blocks/registry.ts';
import { type Id, parseId } from '../../../core/identifier.ts';
import {
  compoundIn,
  isCompound,
  listIn,
  numberIn,
  type Plain,
  type PlainCompound,
  stringIn,
} from '../../nbt/plain-nbt.ts';
import { SECTION_CELLS } from '../block-at.ts';
import type { BuildChunk, BuildEntity } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { Damage } from '../faults.ts';
import { bitsFor, unpackLongs } from '../packed.ts';
import { blockEntitiesOf, entitiesOf, floored, type Placed, plus, positionIn } from '../placed.ts';
import { compacted, type DraftSection, gatherUnknown } from '../sections.ts';
import { isAir, StateTable } from '../states.ts';
import { OVERWORLD } from './dimensions.ts';
import { addLight, nibblesIn, OPEN_SKY } from './light.ts';
import { NUMBERED_BIOMES } from './numbered-biomes.ts';

const CUBES = 64;
const MOST_BIOMES = 256;
const PLAINS = 'minecraft:plains';
/** The last two are 1.13's. */
const FINISHED = /^(minecraft:)?(full|postprocessed|fullchunk)$/;

/** A chunk's own fields, which lay under `Level` until 1.18. */
export const fieldsOfChunk = (root: PlainCompound): PlainCompound =>
  numberIn(root.DataVersion) < SINCE.chunksWithoutLevel && isCompound(root.Level) ? root.Level : root;

/** An old chunk that waits for its ground below 0 has its own status set aside. */
function isFinished({ Status, below_zero_retrogen: waiting }: PlainCompound): boolean {
  return (
    FINISHED.test(stringIn(Status)) || /(heightmaps|spawn|full)$/.test(stringIn(compoundIn(waiting).target_status))
  );
}

function statesOf(section: PlainCompound, table: StateTable, version: number): DraftSection['states'] {
  const { palette = section.Palette, data = section.BlockStates } = compoundIn(section.block_states);
  const states = listIn(palette).map((entry) => table.numberOf(entry));
  if (states.length <= 1) return states[0] ?? AIR;
  const packing = { bits: Math.max(4, bitsFor(states.length)), padded: version >= SINCE.paddedLongs };
  return compacted(unpackLongs(data, packing, states, new Uint16Array(SECTION_CELLS)));
}

/** A section's biomes, as places in `names`, which grows. Before 1.18 the chunk has numbers, for cubes or for columns. */
function biomesOf(section: PlainCompound, y: number, numbers: readonly Plain[], names: Id[]): DraftSection['biomes'] {
  function placeOf(name: Id = PLAINS): number {
    if (!names.includes(name) && names.length < MOST_BIOMES) names.push(name);
    return Math.max(0, names.indexOf(name));
  }
  if (numbers.length > 0) {
    const first = CUBES * Math.max(0, Math.min(y, Math.floor(numbers.length / CUBES) - 1));
    const at = (cube: number): number => (numbers.length === 256 ? 16 * (cube & 12) + 4 * (cube & 3) : first + cube);
    return compacted(new Uint8Array(CUBES).map((_, cube) => placeOf(NUMBERED_BIOMES.get(numbers[at(cube)]))));
  }
  const { palette, data } = compoundIn(section.biomes);
  const places = listIn(palette).map((name) => placeOf(parseId(stringIn(name, PLAINS))));
  if (places.length <= 1) return places[0];
  return compacted(unpackLongs(data, { bits: bitsFor(places.length), padded: true }, places, new Uint8Array(CUBES)));
}

/** From the lowest to the highest, with an empty one in each gap. */
function storedSections(fields: PlainCompound): PlainCompound[] {
  const given = listIn(fields.sections ?? fields.Sections).map(compoundIn);
  // It is a byte, and some tools write an int.
  const byY = new Map(given.map((section) => [(numberIn(section.Y) << 24) >> 24, section]));
  const [lowest, highest] = [Math.min(...byY.keys()), Math.max(...byY.keys())];
  return Array.from({ length: highest - lowest + 1 }, (_, at) => ({ ...byY.get(lowest + at), Y: lowest + at }));
}

export interface ChunkPlace {
  readonly x: number;
  readonly z: number;
  /** Its dimension's type. */
  readonly type: Id;
}

/** Those of an `entities` file's chunk, or of a chunk from before there were such files. */
export function entitiesIn(root: PlainCompound, { x, z }: ChunkPlace, name: string): BuildEntity[] {
  const fields = fieldsOfChunk(root);
  const [ownX = fields.xPos, ownZ = fields.zPos] = listIn(fields.Position);
  const moved = [16 * (x - numberIn(ownX, x)), 0, 16 * (z - numberIn(ownZ, z))] as const;
  const placed = listIn(fields.Entities ?? fields.entities).flatMap((entity): Placed | [] => {
    const at = positionIn(compoundIn(entity).Pos);
    return at ? { at: plus(at, moved), nbt: compoundIn(entity) } : [];
  });
  return entitiesOf(placed, `${x},${z} ${name}`, numberIn(root.DataVersion));
}

/** Undefined for one that is only half generated. As in the game, a chunk lies where its region file has it. */
export function readChunk(root: PlainCompound, place: ChunkPlace): BuildChunk | undefined {
  const { x, z, type } = place;
  const version = numberIn(root.DataVersion);
  const fields = fieldsOfChunk(root);
  if (version < SINCE.namedBlocks) {
    throw new Damage(fields === root ? 'it has no "DataVersion"' : 'no game since 1.13 has saved it');
  }
  if (!isFinished(fields)) return undefined;
  const stored = storedSections(fields);
  const table = new StateTable(version);
  const biomes: Id[] = [];
  const sections = stored.map((section): DraftSection => {
    const y = numberIn(section.Y);
    return {
      y,
      states: statesOf(section, table, version),
      light: 0,
      biomes: biomesOf(section, y, listIn(fields.Biomes), biomes),
    };
  });

  const light = stored.map(({ SkyLight, BlockLight }) => ({ sky: nibblesIn(SkyLight), block: nibblesIn(BlockLight) }));
  const storesSky = light.some(({ sky }) => sky);
  const hasSky = storesSky || type === OVERWORLD;
  // An editor may drop the light and leave the flag.
  const lostSky = hasSky && !storesSky && sections.some(({ states }) => typeof states !== 'number' || !isAir(states));
  const isLit = Boolean(fields.isLightOn) && !lostSky;
  if (isLit) addLight(sections, light, hasSky);

  const tiles = listIn(fields.block_entities ?? fields.TileEntities).flatMap((tile): Placed | [] => {
    const [ownX, y, ownZ] = floored(positionIn(tile) ?? [0, Number.NaN, 0]);
    return Number.isNaN(y) ? [] : { at: [16 * x + (ownX & 15), y, 16 * z + (ownZ & 15)], nbt: compoundIn(tile) };
  });
  return {
    x,
    z,
    sections,
    isLit,
    lightAbove: isLit && hasSky ? OPEN_SKY : 0,
    biomes,
    unknown: gatherUnknown(sections, table.unknown),
    blockEntities: blockEntitiesOf(tiles, sections, version),
    entities: entitiesIn(root, place, 'own'),
  };
}
