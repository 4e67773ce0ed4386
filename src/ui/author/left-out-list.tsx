import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { describeLeftOut, type LeftOut, REASONS } from '../../authoring/export/left-out.ts';
import { useTranslate } from '../context.ts';

/** For each reason. The saved list has them all. */
const MOST_LISTED = 100;

export function LeftOutList({ files, withPack }: { files: readonly LeftOut[]; withPack: boolean }): JSX.Element {
  const t = useTranslate();
  const url = useMemo(
    () => URL.createObjectURL(new Blob([files.map((file) => `${describeLeftOut(file, withPack)}\n`).join('')])),
    [files, withPack],
  );
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return (
    <>
      <h3 class="heading">{t('restitch.export.left_out', files.length.toLocaleString())}</h3>
      <a href={url} download="left-out.txt">
        {t('restitch.export.save_list')}
      </a>
      {Object.entries(REASONS).map(([reason, words]) => {
        const group = files.filter((file) => file.reason === reason);
        if (group.length === 0) return null;
        return (
          <section class="left-out" key={reason}>
            <h4>{`${words} (${group.length.toLocaleString()})`}</h4>
            {group.slice(0, MOST_LISTED).map(({ pack, path }) => (
              <code key={`${pack}: ${path}`}>{withPack ? `${pack}: ${path}` : path}</code>
            ))}
            {group.length > MOST_LISTED && (
              <p class="muted">{t('restitch.export.more', (group.length - MOST_LISTED).toLocaleString())}</p>
            )}
          </section>
        );
      })}
    </>
  );
}
