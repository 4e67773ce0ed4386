import { type Id, parseId } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';

/** An object of a pack's JSON, which may hold anything, and is edited in place. */
export type Fields = Record<string, unknown>;

export const objectOf = (value: unknown): Fields | undefined => (isJsonObject(value) ? (value as Fields) : undefined);
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
/** Those of a list, or the one that stands in a list's place. */
export const objectsIn = (value: unknown): Fields[] =>
  [value].flat().filter((each): each is Fields => isJsonObject(each));
export const valuesOf = (value: unknown): unknown[] => Object.values(objectOf(value) ?? {});
export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');
export const idIn = (value: unknown): Id | undefined => (typeof value === 'string' ? parseId(value) : undefined);
export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Without 'minecraft:'. */
export const typeOf = ({ type }: Fields): string => textOf(type).replace(/^(minecraft)?:/, '');

export function numbersIn(value: unknown, length: number): number[] | undefined {
  return Array.isArray(value) && value.length === length && value.every(Number.isFinite) ? value : undefined;
}

/** A list of numbers stays on one line, as modelling tools write it. */
export function encodeJson(value: unknown, indent = '  '): Uint8Array {
  const text = JSON.stringify(value, null, indent).replace(/\[\n[-+\d.e,\s]+\]/g, (list) =>
    list.replace(/\s+/g, '').replaceAll(',', ', '),
  );
  return new TextEncoder().encode(`${text}\n`);
}
