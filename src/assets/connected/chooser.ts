import { BLOCK_INDEX, STATE_COUNT, type StateId } from '../../core/blocks/registry.ts';
import { FLAGS, FULL_CUBE, OPAQUE } from '../../core/blocks/traits.ts';
import { DIRECTION_VECTORS, type Direction, DOWN, EAST, SOUTH, UP } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { BakedQuad } from '../models/baked.ts';
import type { ModState } from '../models/foreign-looks.ts';
import { isInRanges, passesBlock, passesText } from '../optifine/conditions.ts';
import type { Candidate, Choice, LoadedRule, Site, Tile } from './choice.ts';
import { BY_MASK, COMPACT_TILES, CTM_TILES, spillTiles } from './methods.ts';
import { Pass } from './pass.ts';
import { placeHash } from './place-hash.ts';
import { appliesTo } from './quads.ts';
import { CONNECTS, DEFAULT, METHODS, type Rule } from './rule.ts';
import { blockAxis, PLAIN_SIDES, type Sides, sidesOf } from './sides.ts';

const MOST_PASSES = 4;
const NO_TILE = -1;
const SEVERAL = -1;
const SIDE_BITS = 0b01010101;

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

/** Picks the tiles for one quad of one state, wherever that block stands. */
export class Chooser<Loaded extends LoadedRule = LoadedRule> {
  readonly #rules: readonly Loaded[];
  readonly #state: StateId;
  readonly #mod: ModState | undefined;
  readonly #quad: BakedQuad;
  readonly #normal: readonly number[];
  readonly #ring: Int8Array;
  readonly #first: Pass<Candidate<Loaded>>;
  readonly #hasLaterPasses: boolean;
  /** By the serial of the tile that an earlier pass chose. */
  readonly #later: Pass<Candidate<Loaded>>[] = [];
  readonly #choice: Choice<Loaded> = { passes: [], quarters: undefined, overlays: [] };
  /** What `#spillers` has answered for the present site. */
  #spillRing: Int8Array | undefined;
  #spillMask = 0;
  #loneSpiller: StateId = SEVERAL;
  #tileCount = 0;

  /** `rules` are in their order. */
  constructor(rules: readonly Loaded[], state: StateId, quad: BakedQuad, mod?: ModState) {
    this.#rules = rules;
    this.#state = state;
    this.#mod = mod;
    this.#quad = quad;
    this.#normal = DIRECTION_VECTORS[quad.face];
    this.#hasLaterPasses = rules.some(({ rule }) => rule.matchTiles);
    this.#first = this.#passOf(quad.sprite, rules);
    this.#ring = ringOf(PLAIN_SIDES[quad.face]);
  }

  choose(site: Site): Choice<Loaded> {
    const choice = this.#choice;
    const { passes, overlays } = choice;
    while (passes.length > 0) passes.pop();
    while (overlays.length > 0) overlays.pop();
    choice.quarters = undefined;
    this.#spillRing = undefined;
    let tile = this.#pass(this.#first, site);
    while (tile && passes.push(tile) < MOST_PASSES && this.#hasLaterPasses) {
      this.#later[tile.serial] ??= this.#passAfter(tile);
      tile = this.#pass(this.#later[tile.serial], site);
    }
    return choice;
  }

  #passAfter({ loaded: { rule: earlier }, index }: Tile<Loaded>): Pass<Candidate<Loaded>> {
    const takesPart = ({ matchTiles, method }: Rule): boolean =>
      matchTiles !== undefined && ![earlier.method, method].includes('ctm_compact');
    return this.#passOf(
      earlier.tiles[index],
      this.#rules.filter(({ rule }) => takesPart(rule)),
    );
  }

  #passOf(sprite: Id, rules: readonly Loaded[]): Pass<Candidate<Loaded>> {
    const candidates = rules
      .filter(({ rule }) => appliesTo(rule, this.#state, this.#quad, sprite, this.#mod))
      .map((loaded) => {
        const sides = sidesOf(loaded.rule.orient, this.#state, this.#quad, this.#mod);
        const method = METHODS[METHODS.indexOf(loaded.rule.method)];
        const connect = CONNECTS[CONNECTS.indexOf(loaded.rule.connect)];
        return { loaded, method, connect, sides, ring: ringOf(sides), tiles: [] };
      });
    return new Pass(sprite, candidates);
  }

  #candidatesAt(whole: Pass<Candidate<Loaded>>, site: Site): readonly Candidate<Loaded>[] {
    const pass = whole.asksBiome ? whole.inBiome(site.biome()) : whole;
    if (pass.all.length === pass.withoutSpills.length || this.#spillers(site, this.#ring) === 0)
      return pass.withoutSpills;
    if (this.#loneSpiller === SEVERAL) return pass.all;
    return pass.withSpiller(this.#loneSpiller) ?? this.#siftSpiller(pass, site, this.#loneSpiller);
  }

  #siftSpiller(pass: Pass<Candidate<Loaded>>, site: Site, other: StateId): readonly Candidate<Loaded>[] {
    return pass.siftSpiller(other, (candidate) => this.#spills(candidate, pass.sprite, site, other));
  }

  /** The tile that replaces the sprite, if one does. Overlays and quarters go into the choice. */
  #pass(pass: Pass<Candidate<Loaded>>, site: Site): Tile<Loaded> | undefined {
    const { sprite } = pass;
    const candidates = this.#candidatesAt(pass, site);
    for (let at = 0; at < candidates.length; at++) {
      const candidate = candidates[at];
      const { rule } = candidate.loaded;
      if (rule.heights && !isInRanges(rule.heights, site.y)) continue;
      if (rule.name && !passesText(rule.name, site.name())) continue;
      if (candidate.method === 'spill') {
        this.#spill(candidate, sprite, site);
        continue;
      }
      const index = this.#indexOf(candidate, sprite, site);
      if (this.#choice.quarters) return undefined;
      if (index === NO_TILE) continue;
      const tile = this.#tileOf(candidate, index);
      if (rule.overlay) {
        if (tile) this.#choice.overlays.push(tile);
      } else if (tile || rule.tiles[index] === DEFAULT) return tile;
    }
    return undefined;
  }

  #indexOf(candidate: Candidate<Loaded>, sprite: Id, site: Site): number {
    const { rule } = candidate.loaded;
    switch (candidate.method) {
      case 'fixed':
        return 0;
      case 'random':
        return this.#randomIndex(rule, site);
      case 'repeat': {
        const face = (this.#quad.face & rule.symmetry) as Direction;
        const sides = rule.orient === 'none' ? PLAIN_SIDES[face] : candidate.sides;
        const row = modulo(coordinateAlong(sides[1], site), rule.height);
        return modulo(coordinateAlong(sides[2], site), rule.width) + rule.width * row;
      }
      case 'top': {
        const axis = blockAxis(this.#state, this.#mod);
        const [dx, dy, dz] = DIRECTION_VECTORS[axis === 'y' ? UP : axis === 'x' ? EAST : SOUTH];
        return this.#joins(candidate, sprite, site, dx, dy, dz) ? 0 : NO_TILE;
      }
      case 'ctm_compact':
        return this.#compactIndex(candidate, this.#maskOf(candidate, 255, sprite, site));
      default: {
        const { asked, tiles } = BY_MASK[candidate.method] as { asked: number; tiles: Uint8Array };
        return tiles[this.#maskOf(candidate, asked, sprite, site)];
      }
    }
  }

  /** Sets the choice's quarters, if they differ. */
  #compactIndex(candidate: Candidate<Loaded>, mask: number): number {
    const whole = candidate.loaded.rule.wholeTiles?.get(CTM_TILES[mask]);
    const first = COMPACT_TILES[0][mask];
    if (
      whole !== undefined ||
      (COMPACT_TILES[1][mask] === first && COMPACT_TILES[2][mask] === first && COMPACT_TILES[3][mask] === first)
    )
      return whole ?? first;
    this.#choice.quarters = COMPACT_TILES.map((tiles) => this.#tileOf(candidate, tiles[mask]));
    return NO_TILE;
  }

  #randomIndex({ linked, symmetry, randomLoops, weightSums, tiles }: Rule, site: Site): number {
    let drop = 0;
    while (linked && drop < 2 && this.#isSameBlock(site, site.near(0, -drop - 1, 0))) drop++;
    const hash = Math.abs(placeHash(site.x, site.y - drop, site.z, this.#quad.face & symmetry, randomLoops));
    if (!weightSums) return hash % tiles.length;
    const rest = hash % weightSums[weightSums.length - 1];
    return weightSums.findIndex((sum) => rest < sum);
  }

  #maskOf(candidate: Candidate<Loaded>, asked: number, sprite: Id, site: Site): number {
    const { ring } = candidate;
    let mask = 0;
    for (let bit = 1, at = 0; at < ring.length; bit <<= 1, at += 3) {
      if (asked & bit && this.#joins(candidate, sprite, site, ring[at], ring[at + 1], ring[at + 2])) mask |= bit;
    }
    return mask;
  }

  #joins(candidate: Candidate<Loaded>, sprite: Id, site: Site, dx: number, dy: number, dz: number): boolean {
    if (!this.#connects(candidate, sprite, site, site.near(dx, dy, dz))) return false;
    return (
      !candidate.loaded.rule.innerSeams || !this.#connects(candidate, sprite, site, this.#before(site, dx, dy, dz))
    );
  }

  #connects({ connect }: Candidate<Loaded>, sprite: Id, site: Site, other: StateId): boolean {
    if (other === this.#state) return true;
    if (connect === 'block') return this.#isSameBlock(site, other);
    return connect === 'tile' && site.spriteOn(other, this.#quad.face) === sprite;
  }

  /** The blocks of mods share one index. */
  #isSameBlock(site: Site, other: StateId): boolean {
    if (other < STATE_COUNT) return BLOCK_INDEX[other] === BLOCK_INDEX[this.#state];
    return other === this.#state || (this.#mod !== undefined && site.modOf?.(other)?.block === this.#mod.block);
  }

  /** The block in front of a neighbour. */
  #before(site: Site, dx: number, dy: number, dz: number): StateId {
    return site.near(dx + this.#normal[0], dy + this.#normal[1], dz + this.#normal[2]);
  }

  /** The neighbours that could spill, as a mask: whole blocks of another state, whose faces show. */
  #spillers(site: Site, ring: Int8Array): number {
    if (this.#spillRing === ring) return this.#spillMask;
    let mask = 0;
    for (let bit = 1, at = 0; at < ring.length; bit <<= 1, at += 3) {
      const other = site.near(ring[at], ring[at + 1], ring[at + 2]);
      if (other === this.#state || !(FLAGS[other] & FULL_CUBE)) continue;
      if (FLAGS[this.#before(site, ring[at], ring[at + 1], ring[at + 2])] & OPAQUE) continue;
      this.#loneSpiller = mask === 0 || other === this.#loneSpiller ? other : SEVERAL;
      mask |= bit;
    }
    this.#spillRing = ring;
    this.#spillMask = mask;
    return mask;
  }

  #spill(candidate: Candidate<Loaded>, sprite: Id, site: Site): void {
    const { loaded, ring } = candidate;
    const { rule } = loaded;
    const spillers = this.#spillers(site, ring);
    let spills = 0;
    for (let bit = 1, at = 0; at < ring.length; bit <<= 1, at += 3) {
      if (!(spillers & bit)) continue;
      if (this.#spills(candidate, sprite, site, site.near(ring[at], ring[at + 1], ring[at + 2]))) spills |= bit;
    }
    if (spills === 0) return;
    let alike = 0;
    for (let bit = 1, at = 0; spills & ~SIDE_BITS && at < ring.length; bit <<= 2, at += 6) {
      if (FLAGS[this.#before(site, ring[at], ring[at + 1], ring[at + 2])] & OPAQUE) continue;
      const other = site.near(ring[at], ring[at + 1], ring[at + 2]);
      if (other === this.#state || this.#passes(rule.matchBlocks, rule.matchTiles, site, other)) alike |= bit;
    }
    for (const index of spillTiles(spills, alike)) {
      const tile = this.#tileOf(candidate, index);
      if (tile) this.#choice.overlays.push(tile);
    }
  }

  /** Undefined for one without an image. */
  #tileOf({ loaded, sides, tiles }: Candidate<Loaded>, index: number): Tile<Loaded> | undefined {
    if (loaded.present[index]) tiles[index] ??= { loaded, index, sides, serial: ++this.#tileCount };
    return tiles[index];
  }

  #spills(candidate: Candidate<Loaded>, sprite: Id, site: Site, other: StateId): boolean {
    const { connectBlocks, connectTiles } = candidate.loaded.rule;
    return this.#passes(connectBlocks, connectTiles, site, other) && !this.#connects(candidate, sprite, site, other);
  }

  #passes(blocks: Rule['matchBlocks'], sprites: Rule['matchTiles'], site: Site, other: StateId): boolean {
    if (blocks && !passesBlock(blocks, other, site.modOf?.(other))) return false;
    return !sprites || sprites.has(site.spriteOn(other, this.#quad.face) ?? '');
  }
}

const modulo = (value: number, size: number): number => ((value % size) + size) % size;

/** The block's number in a row that runs that way. */
function coordinateAlong(direction: Direction, { x, y, z }: Site): number {
  if (direction <= UP) return direction === DOWN ? -y : y;
  const value = direction <= SOUTH ? z : x;
  return direction & 1 ? value : -value - 1;
}
