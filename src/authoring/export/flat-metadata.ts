import type { Problem } from '../../core/problem.ts';
import { type GameVersion, LAST_LEGACY_FORMAT } from '../../core/versions.ts';
import { declaredLanguages } from '../../packs/metadata/pack-metadata.ts';
import type { StackedPack } from '../../packs/pack.ts';
import { type Exact, type ExactObject, encodeExact, parseExact } from './exact-json.ts';

export interface DescribedPack {
  readonly stacked: StackedPack;
  /** Its `pack.mcmeta`. */
  readonly metadata: Uint8Array;
  readonly isBelowBase: boolean;
}

/** Made anew, or spent by flattening. */
const OWN_SECTIONS = /^(pack|language|filter|features|(.+:)?overlays)$/;

export function nameOf({ id }: StackedPack): string {
  return id.replace(/^file\//, '');
}

const sectionsOf = ({ metadata }: DescribedPack): ExactObject => parseExact(metadata, 'first-value') as ExactObject;

/** The `pack.mcmeta` of a flattened stack, bottom first, and the packs whose filters it does not keep whole. */
export function flatMetadata(
  packs: readonly DescribedPack[],
  version: GameVersion,
  problems: readonly Problem[],
): { metadata: Uint8Array; narrowed: string[] } {
  const format = version.formats.assets;
  const formats =
    format[0] > LAST_LEGACY_FORMAT.assets ? { min_format: format, max_format: format[0] } : { pack_format: format[0] };
  // The lowest pack that declares a language defines it.
  const languages = new Map(packs.toReversed().flatMap(({ metadata }) => [...declaredLanguages(metadata)]));
  const ranAway = problems.filter(({ code }) => code === 'pack/filter-runaway').map(({ pack }) => pack);
  // The packs' own files are filtered already. That leaves the base's, which a filter below it does not reach.
  const filtering = packs.filter((pack) => pack.stacked.filter && !pack.isBelowBase && entriesOf(pack).length > 0);
  const { block, narrowed } = blockOf(filtering.filter(({ stacked }) => !ranAway.includes(stacked.id)));
  const metadata = encodeExact(
    new Map<string, unknown>([
      ['pack', { description: packs.map(({ stacked }) => nameOf(stacked)).join(' + '), ...formats }],
      ['language', languages.size > 0 ? languages : undefined],
      ['filter', block.length > 0 ? { block } : undefined],
      ...packs.flatMap((pack) => [...sectionsOf(pack)].filter(([name]) => !OWN_SECTIONS.test(name))),
    ]),
  );
  const cut = filtering.filter((pack) => narrowed.includes(pack) || ranAway.includes(pack.stacked.id));
  return { metadata, narrowed: cut.map(({ stacked }) => stacked.id) };
}

function entriesOf(pack: DescribedPack): readonly ExactObject[] {
  return (sectionsOf(pack).get('filter') as ExactObject).get('block') as ExactObject[];
}

/** A filter pairs each of its namespaces with each of its paths, so only filters alike in one of the two can be joined. */
function blockOf(packs: readonly DescribedPack[]): { block: readonly unknown[]; narrowed: readonly DescribedPack[] } {
  const patternsOf = (pack: DescribedPack, field: string): Exact[] =>
    [...new Set<Exact>(entriesOf(pack).map((entry) => entry.get(field) ?? ''))].sort();
  const agreeOn = (field: string): boolean =>
    new Set(packs.map((pack) => JSON.stringify(patternsOf(pack, field)))).size <= 1;
  if (agreeOn('namespace') || agreeOn('path')) return { block: packs.flatMap(entriesOf), narrowed: [] };
  const block = packs
    .filter(({ stacked }) => stacked.filter?.namespaces.some((pattern) => pattern.test('minecraft')))
    .flatMap(entriesOf)
    .map((entry) => ({ namespace: '^minecraft$', path: entry.get('path') }));
  const reachesOthers = (pack: DescribedPack): boolean =>
    patternsOf(pack, 'namespace').some((pattern) => !/^\^?minecraft\$?$/.test(pattern as string));
  return { block, narrowed: packs.filter(reachesOthers) };
}
