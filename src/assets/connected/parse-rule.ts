import { type Id, parseId } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { quoted } from '../../formats/json/parse.ts';
import type { Keys } from '../optifine/keys.ts';
import {
  blockNamed,
  MOST_INT,
  readBiomes,
  readBlocks,
  readHeights,
  readTextFilter,
  readWeights,
} from '../optifine/read-conditions.ts';
import type { RuleFile } from '../optifine/rule-use.ts';
import { ALL_FACES, CONNECTS, DEFAULT, type Method, type Overlay, type Rule, SKIP, spriteOfTile } from './rule.ts';
import { imagesOfTile, spritesNamed } from './tile-paths.ts';

export interface RuleSurroundings {
  readonly resourceFormat: number;
  /** Asked only where a path may mean two files. */
  has(file: Id): boolean;
  /** Whether a pack above the base has it. */
  isReplaced(file: Id): boolean;
}

const MOST_TILES = 4096;

/** With the number of tiles that each takes, unless that is up to the rule. */
const METHODS = new Map<string, readonly [Method, number?]>([
  ['ctm', ['ctm', 47]],
  ['ctm_compact', ['ctm_compact', 5]],
  ['horizontal', ['horizontal', 4]],
  ['vertical', ['vertical', 4]],
  ['horizontal+vertical', ['horizontal+vertical', 7]],
  ['vertical+horizontal', ['vertical+horizontal', 7]],
  ['top', ['top', 1]],
  ['fixed', ['fixed', 1]],
  ['repeat', ['repeat']],
  ['random', ['random']],
  ['overlay', ['spill', 17]],
]);
const ALIASES = new Map(
  Object.entries({ glass: 'ctm', bookshelf: 'horizontal', 'h+v': 'horizontal+vertical', 'v+h': 'vertical+horizontal' }),
);
const NO_OVERLAY: readonly Method[] = ['ctm_compact', 'top', 'spill'];
const TAKES_EXTRAS: readonly Method[] = ['ctm', 'ctm_compact', 'spill'];

const FACES = new Map(
  Object.entries({ bottom: 1, down: 1, top: 2, up: 2, north: 4, south: 8, west: 16, east: 32, sides: 60, all: 63 }),
);
const SYMMETRIES = { none: 7, opposite: 6, all: 0 };

const KNOWN_KEYS = `method tiles matchBlocks matchTiles faces biomes heights minHeight maxHeight name weight connect
  innerSeams orient symmetry resourceCondition ctm width height weights randomLoops linked connectBlocks connectTiles
  layer tintIndex tintBlock`.split(/\s+/);

/** Undefined for a rule that stands back for another pack. Throws a `FaultError` for one that cannot be used. */
export function parseRule(keys: Keys, file: RuleFile, around: RuleSurroundings): Rule | undefined {
  const { resourceFormat } = around;
  const methodName = keys.text('method')?.toLowerCase() ?? 'ctm';
  const plainName = methodName.replace(/^overlay_/, '');
  const [method, count] = METHODS.get(ALIASES.get(plainName) ?? plainName) ?? [];
  if (!method || (plainName !== methodName && NO_OVERLAY.includes(method))) {
    throw keys.refusal(
      'method',
      `is ${quoted(methodName)}. Use ${[...METHODS.keys()].join(', ')} or an overlay_ form.`,
    );
  }
  const isOverlay = methodName.startsWith('overlay');
  const tiles = readTiles(keys, file.id, around);
  const [width, height] = ['width', 'height'].map((key) => (method === 'repeat' ? readSide(keys, key) : 1));
  const wanted = method === 'repeat' ? width * height : (count ?? tiles.length);
  if (tiles.length < wanted || (tiles.length > wanted && !TAKES_EXTRAS.includes(method))) {
    throw keys.refusal('tiles', `lists ${tiles.length}, but this ${methodName} rule takes ${wanted}.`);
  }
  const matches = readMatches(keys, file.id, resourceFormat);
  const faces = keys.list(
    'faces',
    `one of ${[...FACES.keys()].join(', ')}`,
    (word) => FACES.get(word.toLowerCase()),
    /[\s,]+/,
  );
  const isRandom = method === 'random';
  const rule: Rule = {
    file: { id: file.id, pack: file.pack, path: file.path },
    line: keys.lineOf('tiles'),
    methodName,
    method,
    tiles,
    weight: keys.integer('weight', -MOST_INT, MOST_INT) ?? 0,
    ...matches,
    faces: faces?.reduce((all, bits) => all | bits, 0) ?? ALL_FACES,
    biomes: readBiomes(keys, 'biomes'),
    heights: readHeights(keys),
    name: readTextFilter(keys, 'name'),
    connect: keys.oneOf('connect', CONNECTS) ?? (matches.matchBlocks ? 'block' : 'tile'),
    innerSeams: keys.flag('innerSeams') ?? false,
    orient:
      keys.oneOf('orient', ['none', 'state_axis', 'texture']) ??
      (isOverlay || method === 'repeat' ? 'none' : 'texture'),
    symmetry: SYMMETRIES[keys.oneOf('symmetry', ['none', 'opposite', 'all']) ?? 'none'],
    wholeTiles: method === 'ctm_compact' ? readWholeTiles(keys, tiles.length) : undefined,
    width,
    height,
    weightSums: isRandom ? readWeightSums(keys, tiles.length) : undefined,
    randomLoops: (isRandom && keys.integer('randomLoops', 0, 9)) || 0,
    linked: (isRandom && keys.flag('linked')) ?? false,
    connectBlocks: method === 'spill' ? readBlocks(keys, 'connectBlocks', resourceFormat) : undefined,
    connectTiles: method === 'spill' ? readSprites(keys, 'connectTiles', file.id) : undefined,
    overlay: isOverlay ? readOverlay(keys, resourceFormat) : undefined,
  };
  const spared = keys.list(
    'resourceCondition',
    'the path of a file',
    (word) => parseId(word.split('@')[0]),
    /\s*\|\s*/,
  );
  keys.warnOfUnread(KNOWN_KEYS);
  return spared?.some(around.isReplaced) ? undefined : rule;
}

function readTiles(keys: Keys, rule: Id, { has }: RuleSurroundings): Id[] {
  const tiles: Id[] = [];
  for (const word of keys
    .text('tiles')
    ?.split(/[\s,]+/)
    .filter(Boolean) ?? []) {
    const [, from, to] = /^(\d+)-(\d+)$/.exec(word)?.map(Number) ?? [];
    if (from > to) throw keys.refusal('tiles', `has the range ${word}, which runs backwards.`);
    if (!(tiles.length + (from === undefined ? 0 : to - from) < MOST_TILES)) {
      throw keys.refusal('tiles', `lists more than the limit of ${MOST_TILES}.`);
    }
    for (const name of from === undefined ? [word] : Array.from({ length: to - from + 1 }, (_, at) => `${from + at}`)) {
      const special = [SKIP, DEFAULT].find((each) => name === each || name === `${each}.png`);
      const images = imagesOfTile(name, rule);
      if (!special && images.length === 0) {
        throw keys.refusal('tiles', `has ${quoted(name)}, but a path may use only a-z, 0-9, "_", "-", "." and "/".`);
      }
      tiles.push(special ?? spriteOfTile((images.length > 1 && images.find(has)) || images[0]));
    }
  }
  if (tiles.length === 0) throw keys.refusal('tiles', 'is missing: list the images, as in tiles=0-46.');
  return tiles;
}

function readSide(keys: Keys, key: string): number {
  const side = keys.integer(key, 1, MOST_TILES);
  if (side === undefined) throw keys.refusal(key, 'is needed by a repeat rule.');
  return side;
}

function readSprites(keys: Keys, key: string, rule: Id): Set<Id> | undefined {
  const sprites = keys.list(key, "a texture's name or path", (word) => spritesNamed(word, rule), /[\s,]+/);
  return sprites && new Set(sprites.flat());
}

/** Without either key, the file's name says what is matched. */
function readMatches(keys: Keys, rule: Id, resourceFormat: number): Pick<Rule, 'matchBlocks' | 'matchTiles'> {
  const matchBlocks = readBlocks(keys, 'matchBlocks', resourceFormat);
  const matchTiles = readSprites(keys, 'matchTiles', rule);
  if (matchBlocks || matchTiles) return { matchBlocks, matchTiles };
  const name = rule.slice(rule.lastIndexOf('/') + 1, -'.properties'.length);
  if (!name.startsWith('block_')) return { matchBlocks, matchTiles: new Set(spritesNamed(name, rule)) };
  const block = blockNamed(name.slice('block_'.length), resourceFormat);
  if (!block) throw keys.refusal('matchBlocks', "is missing, and this version has no block of the file's name.");
  return { matchBlocks: { own: new Map([[block.index, true]]), ofMods: [] }, matchTiles };
}

function readWholeTiles(keys: Keys, count: number): Map<number, number> | undefined {
  const whole = new Map<number, number>();
  for (let tile = 0; tile < 47; tile++) {
    const shown = keys.integer(`ctm.${tile}`, 0, count - 1);
    if (shown !== undefined) whole.set(tile, shown);
  }
  return whole.size > 0 ? whole : undefined;
}

function readWeightSums(keys: Keys, count: number): number[] | undefined {
  const given = readWeights(keys, 'weights')?.slice(0, count);
  if (!given?.length) return undefined;
  const total = given.reduce((sum, weight) => sum + weight);
  if (total === 0) return keys.warn('weights', 'adds up to 0, so it is ignored.');
  let sum = 0;
  return Array.from({ length: count }, (_, at) => {
    sum += given[at] ?? Math.floor(total / given.length);
    return sum;
  });
}

function readOverlay(keys: Keys, resourceFormat: number): Overlay {
  const named = keys.oneOf('layer', ['cutout', 'cutout_mipped', 'translucent']) ?? 'cutout';
  const mipped = rulesFor(resourceFormat).chunkSections ? 'cutout' : 'cutoutMipped';
  const index = keys.integer('tintIndex', -1, MOST_INT) ?? -1;
  const name = keys.text('tintBlock');
  const block = name === undefined ? undefined : blockNamed(name, resourceFormat);
  if (name !== undefined && !block) {
    keys.warn('tintBlock', `names ${quoted(name)}, but this version has no such block.`, 'optifine/unknown-block');
  } else if (block && index < 0) keys.warn('tintBlock', 'tints nothing without a "tintIndex" of 0 or more.');
  else if (!block && index >= 0) keys.warn('tintIndex', 'tints nothing without a "tintBlock".');
  return {
    layer: named === 'cutout_mipped' ? mipped : named,
    tint: block && index >= 0 ? { state: block.defaultState, index } : undefined,
  };
}
