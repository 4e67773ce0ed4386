import type { StateId } from '../../core/blocks/registry.ts';
import type { Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { ModState } from '../models/foreign-looks.ts';
import type { Method, Rule } from './rule.ts';
import type { Sides } from './sides.ts';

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
  /** What an id stands for that is lent to a mod's state. */
  modOf?(state: StateId): ModState | undefined;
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
  /** The rule's own, as this thread's constants: a cloned string is compared letter by letter. */
  readonly method: Method;
  readonly connect: Rule['connect'];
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
  /** Counts the chooser's tiles, from 1. */
  readonly serial: number;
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
