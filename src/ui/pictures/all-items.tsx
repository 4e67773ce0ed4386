import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { fileNamesOf } from '../../authoring/pictures/file-names.ts';
import type { ShotOptions } from '../../authoring/pictures/shot.ts';
import { joinZip, type ZipMember, zipMember } from '../../packs/zip/write-zip.ts';
import { useTranslate } from '../context.ts';
import { Button } from '../parts/button.tsx';
import type { PictureDesk } from './picture-desk.ts';
import { saveFile } from './save-file.ts';

/** The page answers keys and clicks between batches. */
const BATCH = 16;

/** Saves what `restitch render --items` writes, as a zip. */
export function AllItems({ desk, options }: { desk: PictureDesk; options: ShotOptions }): JSX.Element {
  const t = useTranslate();
  const [progress, setProgress] = useState<{ value: number; max: number }>();
  const isCancelled = useRef(false);
  const cancel = (): void => {
    isCancelled.current = true;
  };
  useEffect(() => cancel, []);

  async function save(): Promise<void> {
    isCancelled.current = false;
    const shots = (await desk.list()).filter(({ kind }) => kind === 'item');
    const paths = fileNamesOf(shots);
    const [members, faults]: [ZipMember[], string[]] = [[], []];
    for (let start = 0; start < shots.length; start += BATCH) {
      setProgress({ value: start, max: shots.length });
      for (const [at, picture] of (await desk.take(shots.slice(start, start + BATCH), options)).entries()) {
        if ('fault' in picture) faults.push(`${picture.shot.id}: ${picture.fault}`);
        else members.push(zipMember(paths[start + at], picture.png));
      }
      await new Promise((resolve) => setTimeout(resolve));
      if (isCancelled.current) return;
    }
    saveFile(new Blob([await joinZip(members)], { type: 'application/zip' }), 'items.zip');
    if (faults.length > 0) throw new Error(t('restitch.pictures.left_out', faults.length, faults[0]));
  }
  return (
    <div class="row wrapping">
      <Button onClick={() => save().finally(() => setProgress(undefined))}>{t('restitch.pictures.all_items')}</Button>
      {progress && <progress {...progress} aria-label={t('restitch.pictures.all_items')} />}
      {progress && <Button onClick={cancel}>{t('restitch.pictures.cancel')}</Button>}
    </div>
  );
}
