import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Shot, ShotOptions, TakenPicture } from '../../authoring/pictures/shot.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import { useNotifier, useTranslate } from '../context.ts';
import { whenPainted } from '../hud/gui/gui-canvas.tsx';
import { IconButton } from '../parts/button.tsx';
import type { PictureDesk } from './picture-desk.ts';
import { saveFile } from './save-file.ts';
import './pictures.css';

type Png = Uint8Array<ArrayBuffer>;

const SAVE = { path: 'M8 2v8.5M4.5 7.5L8 11l3.5-3.5M2.5 13.5h11' };
const COPY = { path: 'M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3' };

/** Rejects with the fault. */
export async function pictureOf(desk: PictureDesk, shot: Shot, options?: ShotOptions): Promise<TakenPicture> {
  const [picture] = await desk.take([shot], options);
  if ('fault' in picture) throw new Error(picture.fault);
  return picture;
}

/** `name` is an id, whose last step names the file. */
export function PictureButtons({ name, png }: { name: string; png(): Png | Promise<Png> }): JSX.Element {
  const t = useTranslate();
  const { toast } = useNotifier();
  const blob = async (): Promise<Blob> => new Blob([await png()], { type: 'image/png' });
  const file = `${name.replace(/[[{].*|\.png$/gs, '').replace(/.*[:/]/, '')}.png`;
  async function copy(): Promise<void> {
    // The clipboard API is absent on plain HTTP.
    if (!navigator.clipboard) throw new Error(t('restitch.pictures.no_clipboard'));
    // As a promise, since Safari allows the write only within the click.
    await navigator.clipboard.write([new ClipboardItem({ 'image/png': blob() })]);
    toast({ kind: 'success', subject: 'picture', title: t('restitch.pictures.copied') });
  }
  return (
    <span class="picture-buttons">
      <IconButton icon={SAVE} label={t('restitch.pictures.save')} onClick={async () => saveFile(await blob(), file)} />
      <IconButton icon={COPY} label={t('restitch.pictures.copy')} onClick={copy} />
    </span>
  );
}

async function pngOf(canvas: HTMLCanvasElement): Promise<Png> {
  await whenPainted(canvas);
  const { width, height } = canvas;
  const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, width, height);
  return new PngWriter().add({ width, height, pixels: new Uint32Array(data.buffer) }).finish();
}

/** Puts the two buttons after the canvas among its children. They take it as soon as it is painted. */
export function Saveable({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  return (
    <div ref={element} class="saveable">
      {children}
      <PictureButtons name={name} png={() => pngOf(element.current?.querySelector('canvas') as HTMLCanvasElement)} />
    </div>
  );
}
