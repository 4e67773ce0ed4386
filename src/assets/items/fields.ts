import type { Id } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import type { Typed } from './definition.ts';

type Reader<Value> = (field: JsonCursor) => Value;
/** By the key that each reads. */
export type FieldReaders = Readonly<Record<string, Reader<Json | undefined>>>;
type ValuesOf<Readers extends FieldReaders> = { [Key in keyof Readers]: ReturnType<Readers[Key]> };

/** For a field that may be absent or null. */
export function withUsual<Value>(read: Reader<Value>, usual: Value): Reader<Value> {
  return (field) => (field.value == null ? usual : read(field));
}

/** For a field that may be absent. */
export function optional<Value>(read: Reader<Value>): Reader<Value | undefined> {
  return (field) => (field.value === undefined ? undefined : read(field));
}

export const id: Reader<Id> = (field) => field.id();
export const text: Reader<string> = (field) => field.string();
export const flag = (usual: boolean): Reader<boolean> => withUsual((field) => field.boolean(), usual);
export const index = withUsual((field) => field.integer(0), 0);
export const color: Reader<Json> = (field) => (Array.isArray(field.value) ? field.numbers(3) : field.integer());

/** One kind of property or tint source: the fields that a file gives it, and how it answers. */
export interface Source<Result, Context> {
  readonly fields: FieldReaders;
  read(stack: ItemStack, context: Context, fields: Typed): Result;
}

export type Sources<Result, Context> = ReadonlyMap<string, Source<Result, Context>>;

/** Gives a function that pairs a source's fields with a reader that is typed by them. */
export function sourceOf<Result, Context>(): <Readers extends FieldReaders>(
  fields: Readers,
  read: (stack: ItemStack, context: Context, fields: Typed & ValuesOf<Readers>) => Result,
) => Source<Result, Context> {
  return (fields, read) => ({ fields, read: read as Source<Result, Context>['read'] });
}

/** For a source that a parsed file names, which is therefore known. */
export function readSource<Result, Context>(
  sources: Sources<Result, Context>,
  typed: Typed,
  stack: ItemStack,
  context: Context,
): Result {
  return (sources.get(typed.type) as Source<Result, Context>).read(stack, context, typed);
}
