import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Id } from '../../core/identifier.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import type { Copy, Snapshot } from '../../resources/snapshot.ts';
import { useAwaited } from '../parts/use-awaited.ts';
import { FileCopies } from './file-copies.tsx';

async function picturesOf(snapshot: Snapshot, copies: readonly Copy[]): Promise<{ pack: string; url: string }[]> {
  const blobs = (await snapshot.read(copies)).map((raw) => new Blob([unpackFile(raw).slice()], { type: 'image/png' }));
  return blobs.map((blob, at) => ({ pack: copies[at].pack, url: URL.createObjectURL(blob) }));
}

/** What becomes of each pack's copy of a file. Those of an image stand side by side, top first. */
export function ConflictCopies({ snapshot, id }: { snapshot: Snapshot; id: Id }): JSX.Element {
  const { value: pictures, error } = useAwaited(
    () => picturesOf(snapshot, id.endsWith('.png') ? snapshot.copies(id) : []),
    [snapshot, id],
  );
  useEffect(
    () => () => {
      for (const { url } of pictures ?? []) URL.revokeObjectURL(url);
    },
    [pictures],
  );
  return (
    <>
      <FileCopies snapshot={snapshot} id={id} />
      {error && <p class="fault">{error}</p>}
      <div class="row wrapping">
        {pictures?.map(({ pack, url }) => (
          <figure key={url} class="tile copy" title={pack}>
            <img class="pixels" src={url} alt="" width={96} height={96} />
            <figcaption class="clipped muted">{pack}</figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
