import type { JSX } from 'preact';
import { galleriesOf } from '../../authoring/inspection/galleries.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import type { GalleryProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { Browser, shortId } from './parts.tsx';
import { useChangedEntries } from './use-changed-by.tsx';

/** For a kind of asset that has no picture of its own: its entries, and the files of each. */
export function PlainGallery({ bench, assets, name, label, start }: GalleryProps): JSX.Element {
  const { value: entries } = useAwaited(async () => new Map(await galleriesOf(assets)[name]()), [assets, name]);
  const [changed, packChoice] = useChangedEntries(bench, assets, name);
  return (
    <Browser label={label} ids={changed ?? [...(entries?.keys() ?? [])].sort()} start={start} tools={packChoice}>
      {(id) => (
        <>
          <h2>{shortId(id)}</h2>
          {entries?.get(id)?.map((file) => (
            <FileCopies key={file} snapshot={assets.snapshot} id={file} />
          ))}
        </>
      )}
    </Browser>
  );
}
