import { BLOCKS } from '../blocks/catalogue.ts';

/** The blocks that the built-in art draws. */
export const DRAWN: ReadonlySet<string> = new Set(BLOCKS.map((block) => block.name));

export const WOODS = [...DRAWN].flatMap((name) => /^(.+)_planks$/.exec(name)?.[1] ?? []);
export const COLORS = [...DRAWN].flatMap((name) => /^(.+)_wool$/.exec(name)?.[1] ?? []);

/** JSON files by their names inside one folder. */
export type Folder = Record<string, unknown>;

/** 'stone' gives 'minecraft:stone', and '#logs' gives '#minecraft:logs'. */
export function id(name: string): string {
  return name.replace(/^#?/, '$&minecraft:');
}

/** Environment attributes under their full names. */
export function visual(attributes: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(attributes).map(([name, value]) => [id(`visual/${name}`), value]));
}
