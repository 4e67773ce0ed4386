import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { entriesUsing, filesChangedBy } from '../../authoring/inspection/galleries.ts';
import type { Id } from '../../core/identifier.ts';
import type { Loaded } from '../../reload/reload.ts';
import { useTranslate } from '../context.ts';
import { Choice, useSelectedPacks } from './parts.tsx';
import { useAwaited } from './use-awaited.ts';

/** A selected pack or none, and the control that chooses it. */
export function useChangedBy(): [pack: string | undefined, control: JSX.Element] {
  const t = useTranslate();
  const options = [undefined, ...useSelectedPacks().toReversed()];
  const [chosen, choose] = useState<string>();
  const pack = options.find((option) => option === chosen);
  const nameOf = (option: string | undefined): string => option ?? t('restitch.galleries.any_pack');
  return [
    pack,
    <Choice
      key="pack"
      label={t('restitch.galleries.changed_by')}
      options={options}
      value={pack}
      nameOf={nameOf}
      onChange={choose}
    />,
  ];
}

/** A gallery's entries on which the chosen pack has an effect, if one is chosen, and the control that chooses it. */
export function useChangedEntries(loaded: Loaded, gallery: string): [ids: Id[] | undefined, control: JSX.Element] {
  const [pack, control] = useChangedBy();
  const { value = [] } = useAwaited(
    async () => (pack ? (await entriesUsing(loaded, gallery, filesChangedBy(loaded.snapshot, pack))).sort() : []),
    [loaded, gallery, pack],
  );
  return [pack ? value : undefined, control];
}
