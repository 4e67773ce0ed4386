import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTranslate } from '../context.ts';
import { Choice, useSelectedPacks } from './parts.tsx';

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
