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

/** The `pack.mcmeta` of a flattened stack, bottom first. */
export function flatMetadata(
  packs: readonly DescribedPack[],
  version: GameVersion,
  problems: readonly Problem[],
): Uint8Array {
  const format = version.formats.assets;
  const formats =
    format[0] > LAST_LEGACY_FORMAT.assets ? { min_format: format, max_format: format[0] } : { pack_format: format[0] };
  // The lowest pack that declares a language defines it.
  const languages = new Map(packs.toReversed().flatMap(({ metadata }) => [...declaredLanguages(metadata)]));
  const ranAway = problems.filter(({ code }) => code === 'pack/filter-runaway').map(({ pack }) => pack);
  // The packs' own files are filtered already. That leaves the base's, which a filter below it does not reach.
  const block = blockOf(
    packs.filter(({ stacked, isBelowBase }) => stacked.filter && !isBelowBase && !ranAway.includes(stacked.id)),
  );
  return encodeExact(
    new Map<string, unknown>([
      ['pack', { description: packs.map(({ stacked }) => nameOf(stacked)).join(' + '), ...formats }],
      ['language', languages.size > 0 ? languages : undefined],
      ['filter', block.length > 0 ? { block } : undefined],
      ...packs.flatMap((pack) => [...sectionsOf(pack)].filter(([name]) => !OWN_SECTIONS.test(name))),
    ]),
  );
}

/** A filter pairs each of its namespaces with each of its paths, so only filters of like namespaces can be joined. */
function blockOf(packs: readonly DescribedPack[]): readonly unknown[] {
  const entriesOf = (pack: DescribedPack): readonly ExactObject[] =>
    (sectionsOf(pack).get('filter') as ExactObject).get('block') as ExactObject[];
  const namespacesOf = (pack: DescribedPack): string =>
    JSON.stringify([...new Set<Exact>(entriesOf(pack).map((entry) => entry.get('namespace') ?? ''))].sort());
  if (new Set(packs.map(namespacesOf)).size <= 1) return packs.flatMap(entriesOf);
  return packs
    .filter(({ stacked }) => stacked.filter?.namespaces.some((pattern) => pattern.test('minecraft')))
    .flatMap(entriesOf)
    .map((entry) => ({ namespace: '^minecraft$', path: entry.get('path') }));
}
