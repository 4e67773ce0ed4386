import type { JSX } from 'preact';
import { galleriesOf } from '../../authoring/inspection/galleries.ts';
import type { Entry } from '../../authoring/scenes/find/entries.ts';
import type { Id } from '../../core/identifier.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import type { GalleryProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { Browser, shortId } from './parts.tsx';
import { ShowButton } from './show-button.tsx';
import { useChangedEntries } from './use-changed-by.tsx';

/** For a kind of asset that has no picture of its own: its entries, and the files of each. */
export function PlainGallery({ bench, assets, name, label, start }: GalleryProps<'scenes'>): JSX.Element {
  const { value: entries } = useAwaited(async () => new Map(await galleriesOf(assets)[name]()), [assets, name]);
  const [changed, packChoice] = useChangedEntries(bench, assets, name);
  function entryOf(id: Id): Entry | undefined {
    const file = entries?.get(id)?.at(0);
    return file === undefined ? undefined : { kind: 'file', id: file };
  }
  function onMark(id: Id): void {
    const entry = entryOf(id);
    if (entry) bench.scenes.preview(entry);
  }
  return (
    <Browser
      label={label}
      ids={changed ?? [...(entries?.keys() ?? [])].sort()}
      start={start}
      tools={packChoice}
      onMark={onMark}
    >
      {(id) => (
        <>
          <h2>{shortId(id)}</h2>
          <ShowButton bench={bench} entry={entryOf(id)} />
          {entries?.get(id)?.map((file) => (
            <FileCopies key={file} snapshot={assets.snapshot} id={file} />
          ))}
        </>
      )}
    </Browser>
  );
}
