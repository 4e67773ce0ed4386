import type { Id } from '../../core/identifier.ts';
import TABLES from './registries.json' with { type: 'json' };

/** Names by the resource formats that have them: '32-55' is from 32 up to, but without, 55. An end may be open. */
export type Spans = Readonly<Record<string, string>>;

export function holds(span: string, format: number): boolean {
  return span.split(',').some((part) => {
    const [from, until] = part.split('-');
    return format >= Number(from) && (!until || format < Number(until));
  });
}

export function idsIn(spans: Spans, format: number): Id[] {
  return Object.entries(spans).flatMap(([span, names]) =>
    holds(span, format) ? names.split(' ').map((name) => `minecraft:${name}`) : [],
  );
}

/** Those that are built into a version. The others are its data's. */
export function registriesOf(format: number): ReadonlyMap<string, ReadonlySet<Id>> {
  const lists = Object.entries<Spans>(TABLES.registries).map(([name, spans]) => [name, idsIn(spans, format)] as const);
  const registries = new Map(lists.filter(([, ids]) => ids.length > 0).map(([name, ids]) => [name, new Set(ids)]));
  const items = new Set([...(registries.get('block') ?? []), ...idsIn(TABLES.otherItems, format)]);
  for (const id of idsIn(TABLES.blocksWithoutItem, format)) items.delete(id);
  return registries.set('item', items);
}
