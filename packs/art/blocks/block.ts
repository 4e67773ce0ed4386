import { blockId, child, type Model, type Models, type Slots } from '../models/model.ts';

export interface Placement {
  readonly model: string;
  readonly x?: number;
  readonly y?: number;
  readonly uvlock?: boolean;
}

export type Choice = Placement | readonly Placement[];
export type Condition = Readonly<Record<string, string>>;

export interface Part {
  readonly when?: Condition | { readonly OR: readonly Condition[] };
  readonly apply: Placement;
}

export interface Blockstate {
  readonly variants?: Readonly<Record<string, Choice>>;
  readonly multipart?: readonly Part[];
}

/** A block's blockstate file, and the models that only it needs. */
export interface Block {
  readonly name: string;
  readonly blockstate: Blockstate;
  readonly models: Models;
}

/** In the order in which a quarter turn about y visits them. */
export const FACINGS = ['north', 'east', 'south', 'west'];
export const BOOLEANS = ['false', 'true'];

/** The y rotation that turns a model built to face `built` toward `facing`. */
export function turn(built: string, facing: string): number {
  return (FACINGS.indexOf(facing) - FACINGS.indexOf(built)) * 90;
}

export function place(model: string, { x = 0, y = 0, uvlock = false } = {}): Placement {
  const yaw = (y + 720) % 360;
  return {
    model: blockId(model),
    ...(x !== 0 && { x }),
    ...(yaw !== 0 && { y: yaw }),
    ...(uvlock && (x !== 0 || yaw !== 0) && { uvlock }),
  };
}

/** One variant for each combination of the properties' values. */
export function variants<Property extends string>(
  properties: Readonly<Record<Property, readonly string[]>>,
  choose: (state: Readonly<Record<Property, string>>) => Choice,
): Blockstate {
  let states: string[][][] = [[]];
  for (const [property, values] of Object.entries<readonly string[]>(properties)) {
    states = states.flatMap((state) => values.map((value) => [...state, [property, value]]));
  }
  const entries = states.map((state) => [
    state.map((pair) => pair.join('=')).join(','),
    choose(Object.fromEntries(state)),
  ]);
  return { variants: Object.fromEntries(entries) };
}

export function numbers(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
}

/** Models named `name` + suffix, each a child of that suffix's parent. */
export function children(name: string, parents: Readonly<Record<string, string>>, slots: Slots): Models {
  return Object.fromEntries(Object.entries(parents).map(([suffix, parent]) => [name + suffix, child(parent, slots)]));
}

/** A block with one model, named as the block is. */
export function single(name: string, model: Model, blockstate: Blockstate = { variants: { '': place(name) } }): Block {
  return { name, blockstate, models: { [name]: model } };
}

export function cubeAll(name: string, texture = name): Block {
  return single(name, child('cube_all', { all: texture }));
}

export function quarterTurns(model: string): Placement[] {
  return [0, 90, 180, 270].map((y) => place(model, { y }));
}

/** Turned at random, which hides the grid in wide stretches of ground. */
export function scattered(name: string, model = child('cube_all', { all: name })): Block {
  return single(name, model, { variants: { '': quarterTurns(name) } });
}

export function facing(name: string, model: Model, built = 'north'): Block {
  return single(
    name,
    model,
    variants({ facing: FACINGS }, (state) => place(name, { y: turn(built, state.facing) })),
  );
}

export function alongAxis(upright: string, lying = upright): Blockstate {
  return {
    variants: { 'axis=x': place(lying, { x: 90, y: 90 }), 'axis=y': place(upright), 'axis=z': place(lying, { x: 90 }) },
  };
}

export function pillar(name: string, side: string, end: string): Block {
  const models = children(name, { '': 'cube_column', _horizontal: 'cube_column_horizontal' }, { side, end });
  return { name, blockstate: alongAxis(name, `${name}_horizontal`), models };
}

export function column(name: string, side: string, end: string): Block {
  return single(name, child('cube_column', { side, end }));
}
