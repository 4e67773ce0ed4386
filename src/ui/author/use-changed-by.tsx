import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entriesUsing, filesChangedBy } from '../../authoring/inspection/galleries.ts';
import type { Entry } from '../../authoring/scenes/find/entries.ts';
import type { Id } from '../../core/identifier.ts';
import type { Loaded } from '../../reload/reload.ts';
import { useTranslate } from '../context.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import type { Bench } from './bench.ts';
import { Choice, useSelectedPacks } from './parts.tsx';

const NONE: Entry[] = [];

type Packs = Pick<Bench, 'packs'>;
type Filter<Value> = [value: Value | undefined, control: JSX.Element];

/** A selected pack or none, and the control that chooses it. */
export function useChangedBy(bench: Packs): Filter<string> {
  const t = useTranslate();
  const options = [undefined, ...useSelectedPacks(bench).toReversed()];
  const [chosen, choose] = useState<string>();
  const pack = options.find((option) => option === chosen);
  const nameOf = (option: string | undefined): string => option ?? t('restitch.galleries.any_pack');
  const label = t('restitch.galleries.changed_by');
  return [pack, <Choice key="pack" label={label} options={options} value={pack} nameOf={nameOf} onChange={choose} />];
}

/** A gallery's entries on which the chosen pack has an effect, if one is chosen, and the control that chooses it. */
export function useChangedEntries(bench: Packs, loaded: Loaded, gallery: string): Filter<Id[]> {
  const [pack, control] = useChangedBy(bench);
  const { value = [] } = useAwaited(
    async () => (pack ? (await entriesUsing(loaded, gallery, filesChangedBy(loaded.snapshot, pack))).sort() : []),
    [loaded, gallery, pack],
  );
  return [pack ? value : undefined, control];
}

/** The same for blocks, items and sounds, which files change in more ways than a gallery lists. */
export function useChangedThings(
  bench: Pick<Bench, 'packs' | 'scenes'>,
  loaded: Loaded,
  kind: Entry['kind'],
): [...Filter<Entry[]>, pack: string | undefined] {
  const [pack, control] = useChangedBy(bench);
  const { value = NONE } = useAwaited(
    async () => (pack ? (await bench.scenes.entries(pack)).filter((entry) => entry.kind === kind) : []),
    [loaded, kind, pack],
  );
  return [pack ? value : undefined, control, pack];
}
