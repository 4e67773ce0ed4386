import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Held } from '../../authoring/diff/comparer.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { useAwaited } from '../parts/use-awaited.ts';

interface PngProps {
  readonly png: Uint8Array<ArrayBuffer> | undefined;
  /** The side of its box, in CSS pixels. */
  readonly size: number;
  /** Of a strip of frames, only the first. */
  readonly isCropped?: boolean;
}

export function Png({ png, size, isCropped }: PngProps): JSX.Element {
  const url = useMemo(() => png && URL.createObjectURL(new Blob([png], { type: 'image/png' })), [png]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  const style = { width: `${size}px`, height: `${size}px` };
  if (!url || !png) return <span class="pixels blank" style={style} />;
  const header = new DataView(png.buffer, png.byteOffset, png.byteLength);
  const isStrip = isCropped && png.length > 24 && header.getUint32(20) >= 2 * header.getUint32(16);
  return <img class="pixels" src={url} alt="" style={{ ...style, objectFit: isStrip ? 'cover' : undefined }} />;
}

/** Blank for a file that is no image, or cannot be read. */
export function FilePicture({ held: { file, source }, size }: { held: Held; size: number }): JSX.Element {
  const { value } = useAwaited(
    async () => (file.path.endsWith('.png') ? unpackFile((await source.read([file.path]))[0]) : undefined),
    [file.path, file.key],
  );
  return <Png png={value} size={size} isCropped />;
}
