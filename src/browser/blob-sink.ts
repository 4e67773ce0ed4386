import type { Sink } from '../zpak/sink.ts';

interface Piece {
  readonly start: number;
  readonly blob: Blob;
}

/** Writes that may still be in the page's memory. Waiting for each would cost a round trip. */
const MOST_PENDING = 32;

/** Hands each write to the browser, which keeps blobs outside the page and moves them to disk when they are many. */
export function blobSink(): Sink & { blob(): Blob } {
  /** In order, and none overlaps another. */
  const pieces: Piece[] = [];
  const pending: Blob[] = [];
  const endOf = ({ start, blob }: Piece): number => start + blob.size;

  function replace(start: number, end: number, fresh: readonly Piece[]): void {
    const from = pieces.findLastIndex((piece) => endOf(piece) <= start) + 1;
    const overlapped = pieces.slice(from).filter((piece) => piece.start < end);
    const [first, last] = [overlapped.at(0), overlapped.at(-1)];
    const before = first && first.start < start ? [{ ...first, blob: first.blob.slice(0, start - first.start) }] : [];
    const after = last && endOf(last) > end ? [{ start: end, blob: last.blob.slice(end - last.start) }] : [];
    pieces.splice(from, overlapped.length, ...before, ...fresh, ...after);
  }

  /** A read waits until the browser has taken the bytes, and fails if it has no room for them. */
  async function handOver(): Promise<void> {
    const reads = pending.splice(0).map((blob) => blob.slice(0, 1).arrayBuffer());
    await Promise.all(reads).catch((cause) => {
      throw new Error('The browser has no room for so large a file. Use the command, "restitch export".', { cause });
    });
  }

  return {
    async write(start, bytes) {
      const blob = new Blob([bytes as Uint8Array<ArrayBuffer>]);
      replace(start, start + blob.size, [{ start, blob }]);
      if (pending.push(blob) >= MOST_PENDING) await handOver();
    },
    truncate(length) {
      replace(length, Number.POSITIVE_INFINITY, []);
      return handOver();
    },
    blob: () => new Blob(pieces.map(({ blob }) => blob)),
  };
}
