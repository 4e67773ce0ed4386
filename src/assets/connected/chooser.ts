import { BLOCK_INDEX, STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, FULL_CUBE, OPAQUE } from '../../core/blocks/traits.ts';
import { DIRECTION_VECTORS, type Direction, DOWN, EAST, SOUTH, UP } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { BakedQuad, BakedState } from '../models/baked.ts';
import { isInRanges, passesBiome, passesBlock, passesText } from '../optifine/conditions.ts';
import { BY_MASK, COMPACT_TILES, CTM_TILES, spillTiles } from './methods.ts';
import { placeHash } from './place-hash.ts';
import { DEFAULT, type Rule } from './rule.ts';
import { blockAxis, PLAIN_SIDES, type Sides, sidesOf, uprightFace } from './sides.ts';

/** A block in its surroundings. */
export interface Site {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** No more than two blocks away along any axis. */
  near(dx: number, dy: number, dz: number): StateId;
  biome(): Id;
  /** The custom name of its block entity. */
  name(): string | undefined;
  spriteOn(state: StateId, face: Direction): Id | undefined;
}

/** A rule with these packs. */
export interface LoadedRule {
  readonly rule: Rule;
  /** By tile: 1 if the atlas has it. Any other is skipped, unless it is `DEFAULT`. */
  readonly present: Uint8Array;
}

/** A rule as it applies to one quad of one state. */
export interface Candidate<Loaded extends LoadedRule = LoadedRule> {
  readonly loaded: Loaded;
  readonly sides: Sides;
  /** x, y, z of the way to each of the eight neighbours. */
  readonly ring: Int8Array;
  /** Each is made when it is first chosen. */
  readonly tiles: (Tile<Loaded> | undefined)[];
}

/** The very same object whenever one chooser picks it. */
export interface Tile<Loaded extends LoadedRule = LoadedRule> {
  readonly loaded: Loaded;
  readonly index: number;
  readonly sides: Sides;
}

/** It is reused, so keep nothing of it but the tiles. */
export interface Choice<Loaded extends LoadedRule = LoadedRule> {
  /** One for each pass. The last is shown in place of the quad's sprite. */
  readonly passes: Tile<Loaded>[];
  /** If the quad is cut in four: up left, up right, down left and down right of its sprite, which stays where one is unset. */
  quarters: readonly (Tile<Loaded> | undefined)[] | undefined;
  /** Bottom first. */
  readonly overlays: Tile<Loaded>[];
}

const MOST_PASSES = 4;
const NO_TILE = -1;
const SIDE_BITS = 0b01010101;
const EPSILON = 1e-4;

const rings = new Map<number, Int8Array>();

function ringOf(sides: Sides): Int8Array {
  const key = sides[0] * 6 + sides[1];
  const ring =
    rings.get(key) ??
    Int8Array.from({ length: 24 }, (_, at) => {
      const [step, axis] = [Math.floor(at / 3), at % 3];
      const next = step & 1 ? DIRECTION_VECTORS[sides[((step + 1) >> 1) & 3]][axis] : 0;
      return DIRECTION_VECTORS[sides[step >> 1]][axis] + next;
    });
  rings.set(key, ring);
  return ring;
}

/** What a neighbour shows on a face, for `connect=tile` and `connectTiles`. */
export function spriteOnFace({ parts, particle }: BakedState, face: Direction): Id {
  const quads = parts.flatMap(({ models }) => models[0].quads);
  const quad =
    quads.find(({ cullface }) => cullface === face) ??
    quads.find((each) => each.cullface === undefined && each.face === face);
  return quad?.sprite ?? particle;
}

function coversFace({ positions, face }: BakedQuad): boolean {
  return DIRECTION_VECTORS[face].every((part, axis) => {
    const values = [0, 3, 6, 9].map((corner) => positions[corner + axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return part === 0 ? Math.abs(least) < EPSILON && Math.abs(most - 1) < EPSILON : most - least < EPSILON;
  });
}

/** Whether a rule may apply to a quad of a state that shows `sprite`, wherever the block is. */
export function appliesTo(rule: Rule, state: StateId, quad: BakedQuad, sprite: Id = quad.sprite): boolean {
  if (rule.matchTiles?.has(sprite) === false || (rule.matchBlocks && !passesBlock(rule.matchBlocks, state)))
    return false;
  const face = uprightFace(state, quad.face);
  if (!(rule.faces & (1 << face)) || (rule.method === 'top' && face <= UP)) return false;
  return !rule.overlay || coversFace(quad);
}

/** Picks the tiles for one quad of one state, wherever that block stands. */
export class Chooser<Loaded extends LoadedRule = LoadedRule> {
  readonly #rules: readonly Loaded[];
  readonly #state: StateId;
  readonly #quad: BakedQuad;
  readonly #normal: readonly number[];
  readonly #first: readonly Candidate<Loaded>[];
  /** By the sprite that an earlier pass chose. */
  readonly #later = new Map<Id, readonly Candidate<Loaded>[]>();
  readonly #choice: Choice<Loaded> = { passes: [], quarters: undefined, overlays: [] };
  /** Whether any neighbour of the present site could spill, once that has been asked. */
  #maySpill: boolean | undefined;

  /** `rules` are in their order. */
  constructor(rules: readonly Loaded[], state: StateId, quad: BakedQuad) {
    this.#rules = rules;
    this.#state = state;
    this.#quad = quad;
    this.#normal = DIRECTION_VECTORS[quad.face];
    this.#first = this.#candidates(quad.sprite, () => true);
  }

  choose(site: Site): Choice<Loaded> {
    const choice = this.#choice;
    const { passes, overlays } = choice;
    if (passes.length > 0) passes.length = 0;
    if (overlays.length > 0) overlays.length = 0;
    choice.quarters = undefined;
    this.#maySpill = undefined;
    let tile = this.#pass(this.#first, this.#quad.sprite, site);
    while (tile && passes.push(tile) < MOST_PASSES && tile.loaded.rule.method !== 'ctm_compact') {
      const sprite = tile.loaded.rule.tiles[tile.index];
      tile = this.#pass(this.#later.get(sprite) ?? this.#laterCandidates(sprite), sprite, site);
    }
    return choice;
  }

  #laterCandidates(sprite: Id): readonly Candidate<Loaded>[] {
    const found = this.#candidates(sprite, (rule) => rule.matchTiles !== undefined && rule.method !== 'ctm_compact');
    this.#later.set(sprite, found);
    return found;
  }

  #candidates(sprite: Id, takesPart: (rule: Rule) => boolean): Candidate<Loaded>[] {
    const byOrient: Partial<Record<Rule['orient'], Sides>> = {};
    return this.#rules
      .filter(({ rule }) => takesPart(rule) && appliesTo(rule, this.#state, this.#quad, sprite))
      .map((loaded) => {
        const { orient } = loaded.rule;
        byOrient[orient] ??= sidesOf(orient, this.#state, this.#quad);
        return { loaded, sides: byOrient[orient], ring: ringOf(byOrient[orient]), tiles: [] };
      });
  }

  /** The tile that replaces the sprite, if one does. Overlays and quarters go into the choice. */
  #pass(candidates: readonly Candidate<Loaded>[], sprite: Id, site: Site): Tile<Loaded> | undefined {
    for (const candidate of candidates) {
      const { rule } = candidate.loaded;
      if (rule.method === 'spill' && !this.#canBeSpiltOn(site)) continue;
      if (rule.heights && !isInRanges(rule.heights, site.y)) continue;
      if (rule.biomes && !passesBiome(rule.biomes, site.biome())) continue;
      if (rule.name && !passesText(rule.name, site.name())) continue;
      if (rule.method === 'spill') {
        this.#spill(candidate, sprite, site);
        continue;
      }
      const index = this.#indexOf(candidate, sprite, site);
      if (this.#choice.quarters) return undefined;
      if (index === NO_TILE) continue;
      const tile = tileOf(candidate, index);
      if (rule.overlay) {
        if (tile) this.#choice.overlays.push(tile);
      } else if (tile || rule.tiles[index] === DEFAULT) return tile;
    }
    return undefined;
  }

  #indexOf(candidate: Candidate<Loaded>, sprite: Id, site: Site): number {
    const { rule } = candidate.loaded;
    switch (rule.method) {
      case 'fixed':
        return 0;
      case 'random':
        return this.#randomIndex(rule, site);
      case 'repeat': {
        const face = (this.#quad.face & rule.symmetry) as Direction;
        const sides = rule.orient === 'none' ? PLAIN_SIDES[face] : candidate.sides;
        const [u, v] = [coordinateAlong(sides[2], site), coordinateAlong(sides[1], site)];
        return modulo(u, rule.width) + rule.width * modulo(v, rule.height);
      }
      case 'top': {
        const axis = blockAxis(this.#state);
        const [dx, dy, dz] = DIRECTION_VECTORS[axis === 'y' ? UP : axis === 'x' ? EAST : SOUTH];
        return this.#joins(rule, sprite, site, dx, dy, dz) ? 0 : NO_TILE;
      }
      case 'ctm_compact':
        return this.#compactIndex(candidate, this.#maskOf(candidate, 255, sprite, site));
      default: {
        const { asked, tiles } = BY_MASK[rule.method] as { asked: number; tiles: Uint8Array };
        return tiles[this.#maskOf(candidate, asked, sprite, site)];
      }
    }
  }

  /** Sets the choice's quarters, if they differ. */
  #compactIndex(candidate: Candidate<Loaded>, mask: number): number {
    const whole = candidate.loaded.rule.wholeTiles?.get(CTM_TILES[mask]);
    const first = COMPACT_TILES[0][mask];
    if (whole !== undefined || COMPACT_TILES.every((tiles) => tiles[mask] === first)) return whole ?? first;
    this.#choice.quarters = COMPACT_TILES.map((tiles) => tileOf(candidate, tiles[mask]));
    return NO_TILE;
  }

  #randomIndex({ linked, symmetry, randomLoops, weightSums, tiles }: Rule, site: Site): number {
    let drop = 0;
    while (linked && drop < 2 && isSameBlock(site.near(0, -drop - 1, 0), this.#state)) drop++;
    const hash = Math.abs(placeHash(site.x, site.y - drop, site.z, this.#quad.face & symmetry, randomLoops));
    if (!weightSums) return hash % tiles.length;
    const rest = hash % weightSums[weightSums.length - 1];
    return weightSums.findIndex((sum) => rest < sum);
  }

  #maskOf({ loaded: { rule }, ring }: Candidate<Loaded>, asked: number, sprite: Id, site: Site): number {
    let mask = 0;
    for (let bit = 1, at = 0; at < ring.length; bit <<= 1, at += 3) {
      if (asked & bit && this.#joins(rule, sprite, site, ring[at], ring[at + 1], ring[at + 2])) mask |= bit;
    }
    return mask;
  }

  #joins(rule: Rule, sprite: Id, site: Site, dx: number, dy: number, dz: number): boolean {
    if (!this.#connects(rule, sprite, site, site.near(dx, dy, dz))) return false;
    return !rule.innerSeams || !this.#connects(rule, sprite, site, this.#before(site, dx, dy, dz));
  }

  #connects({ connect }: Rule, sprite: Id, site: Site, other: StateId): boolean {
    if (other === this.#state) return true;
    if (connect === 'block') return isSameBlock(other, this.#state);
    return connect === 'tile' && site.spriteOn(other, this.#quad.face) === sprite;
  }

  /** The block in front of a neighbour. */
  #before(site: Site, dx: number, dy: number, dz: number): StateId {
    return site.near(dx + this.#normal[0], dy + this.#normal[1], dz + this.#normal[2]);
  }

  /** A neighbour's state, if it is a whole block of another state and its face shows. */
  #spiller(site: Site, ring: Int8Array, at: number): StateId | undefined {
    const other = site.near(ring[at], ring[at + 1], ring[at + 2]);
    if (other === this.#state || !(FLAGS[other] & FULL_CUBE)) return undefined;
    return FLAGS[this.#before(site, ring[at], ring[at + 1], ring[at + 2])] & OPAQUE ? undefined : other;
  }

  /** Most faces lie among their own kind, and a pack has dozens of overlays for each. */
  #canBeSpiltOn(site: Site): boolean {
    if (this.#maySpill !== undefined) return this.#maySpill;
    const ring = ringOf(PLAIN_SIDES[this.#quad.face]);
    let at = 0;
    while (at < ring.length && this.#spiller(site, ring, at) === undefined) at += 3;
    this.#maySpill = at < ring.length;
    return this.#maySpill;
  }

  #spill(candidate: Candidate<Loaded>, sprite: Id, site: Site): void {
    const { loaded, ring } = candidate;
    const { rule } = loaded;
    let spills = 0;
    for (let bit = 1, at = 0; at < ring.length; bit <<= 1, at += 3) {
      const other = this.#spiller(site, ring, at);
      if (other === undefined || !this.#passes(rule.connectBlocks, rule.connectTiles, site, other)) continue;
      if (!this.#connects(rule, sprite, site, other)) spills |= bit;
    }
    if (spills === 0) return;
    let alike = 0;
    for (let bit = 1, at = 0; spills & ~SIDE_BITS && at < ring.length; bit <<= 2, at += 6) {
      if (FLAGS[this.#before(site, ring[at], ring[at + 1], ring[at + 2])] & OPAQUE) continue;
      const other = site.near(ring[at], ring[at + 1], ring[at + 2]);
      if (other === this.#state || this.#passes(rule.matchBlocks, rule.matchTiles, site, other)) alike |= bit;
    }
    for (const index of spillTiles(spills, alike)) {
      const tile = tileOf(candidate, index);
      if (tile) this.#choice.overlays.push(tile);
    }
  }

  #passes(blocks: Rule['matchBlocks'], sprites: Rule['matchTiles'], site: Site, other: StateId): boolean {
    if (blocks && !passesBlock(blocks, other)) return false;
    return !sprites || sprites.has(site.spriteOn(other, this.#quad.face) ?? '');
  }
}

/** Undefined for one without an image. */
function tileOf<Loaded extends LoadedRule>(candidate: Candidate<Loaded>, index: number): Tile<Loaded> | undefined {
  const { loaded, sides, tiles } = candidate;
  if (loaded.present[index]) tiles[index] ??= { loaded, index, sides };
  return tiles[index];
}

/** The blocks of mods share one index. */
const isSameBlock = (a: StateId, b: StateId): boolean =>
  a === b || (a < STATE_COUNT && BLOCK_INDEX[a] === BLOCK_INDEX[b]);

const modulo = (value: number, size: number): number => ((value % size) + size) % size;

/** The block's number in a row that runs that way. */
function coordinateAlong(direction: Direction, { x, y, z }: Site): number {
  if (direction <= UP) return direction === DOWN ? -y : y;
  const value = direction <= SOUTH ? z : x;
  return direction & 1 ? value : -value - 1;
}
