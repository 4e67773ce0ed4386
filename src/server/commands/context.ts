import type { Position } from '../../commands/coordinates.ts';
import type { Form, Step } from '../../commands/forms.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { isInWorld, MAX_Y, MIN_Y, type Vec3, WORLD_RADIUS } from '../../world/coordinates.ts';
import { DIMENSIONS } from '../../world/dimensions.ts';
import type { Pose } from '../../world/pose.ts';
import type { Entity } from '../entity.ts';
import { fail } from '../failure.ts';
import type { Game } from '../game.ts';
import { resolvePoint } from './places.ts';

const MOST_COMMANDS = 65_536;
/** Making a chunk takes about as long as this many commands. */
const COMMANDS_A_CHUNK = 256;

const generatedIn = (game: Game): number => DIMENSIONS.reduce((sum, each) => sum + game.in(each).level.generated, 0);

/** The work that one tick's functions, or one typed command, may still do. */
export class Budget {
  readonly complaint = `The limit of ${MOST_COMMANDS} commands in one tick was reached, so the rest were not run`;
  readonly #game: Game;
  readonly #generatedBefore: number;
  #spent = 0;

  constructor(game: Game) {
    this.#game = game;
    this.#generatedBefore = generatedIn(game);
  }

  get isSpent(): boolean {
    return this.#spent + (generatedIn(this.#game) - this.#generatedBefore) * COMMANDS_A_CHUNK > MOST_COMMANDS;
  }

  /** False if that was too much. */
  spend(commands = 1): boolean {
    this.#spent += commands;
    return !this.isSpent;
  }
}

/** Takes a command's outcome, for `execute store`. */
export type Store = (ok: boolean, value: number) => void;

/** What a command acts on, and who runs it where. */
export interface Context {
  /** In the dimension where it is run. */
  readonly game: Game;
  readonly budget: Budget;
  readonly permission: number;
  /** Whom `@s` means. */
  readonly entity?: Entity;
  /** What `~` and `^` count from. */
  readonly origin: Pose;
  /** `^` and `facing` count from the entity's eyes. */
  readonly fromEyes?: boolean;
  /** Where results go. */
  readonly stores: readonly Store[];
  /** Unset in a function, which is silent. */
  readonly feedback?: { readonly lines: string[]; readonly later: Promise<Outcome>[] };
}

/** A command's result, and what to tell whoever typed it. Work that takes a while tells its own outcome. */
export type Reply = readonly [value: number, text?: string | readonly string[] | Promise<Outcome>];

/** Each may throw a `CommandFailure`. */
export type Runners<Forms extends Form> = { readonly [Each in Forms]: (step: Step<Each>, context: Context) => Reply };

/** The one's name, or how many they are. */
export function describeAll(entities: readonly Entity[]): string {
  return entities.length === 1 ? entities[0].name : `${entities.length} entities`;
}

export function listed(what: string, names: readonly string[]): readonly [count: number, text: string] {
  return [names.length, names.length > 0 ? `${what} (${names.length}): ${names.join(', ')}` : `${what}: none`];
}

/** A point at which an entity may be. */
export function resolvePlace(position: Position | undefined, context: Context): Pick<Pose, 'x' | 'y' | 'z'> {
  const [x, y, z] = resolvePoint(position, context);
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) <= WORLD_RADIUS) return { x, y, z };
  return fail(`That is outside the world, which ends ${WORLD_RADIUS} blocks from its middle`);
}

export function resolveBlock(position: Position | undefined, context: Context): Vec3 {
  const [x, y, z] = resolvePoint(position, context).map(Math.floor);
  if (isInWorld([x, y, z])) return [x, y, z];
  const limits = `y runs from ${MIN_Y} to ${MAX_Y}, and x and z to ${WORLD_RADIUS} either way`;
  return fail(`${x}, ${y}, ${z} is outside the world: ${limits}`);
}
