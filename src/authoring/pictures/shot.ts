export const SHOT_KINDS = ['item', 'block', 'entity', 'screen', 'file', 'build'] as const;

/** What a picture is of, in the words that a user types. */
export interface Shot {
  readonly kind: (typeof SHOT_KINDS)[number];
  /**
   * An item as `/give` takes it, a block as `/setblock` does, 'wolf{variant:snowy}', 'furnace[state]{title:Oven}', or
   * a file's id, which stands for its scene. A build is the one in view, and its id only names the picture.
   */
  readonly id: string;
}

export interface ShotOptions {
  /** Of the longer side, in pixels. By default, what suits the kind. */
  readonly size?: number;
  /** Only the first moment of what moves. */
  readonly still?: boolean;
}

export interface TakenPicture {
  readonly shot: Shot;
  /** An APNG, if it has several frames. */
  readonly png: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
  readonly frames: number;
}

export type Picture = TakenPicture | { readonly shot: Shot; readonly fault: string };

/** The largest canvas of a software renderer, and of most graphics cards. */
export const LARGEST_SIZE = 8192;

export function checkSize(size: unknown): void {
  if (size === undefined || (Number.isInteger(size) && Number(size) >= 1 && Number(size) <= LARGEST_SIZE)) return;
  throw new RangeError(`A picture's size is a whole number of pixels from 1 to ${LARGEST_SIZE}.`);
}

/** The three parts of 'name[properties]{data}', each with its brackets, or ''. */
export function partsOf(id: string): [name: string, properties: string, data: string] {
  const [, name = '', properties = '', data = ''] = /^([^[{]*)(\[[^\]]*\])?(.*)$/s.exec(id.trim()) ?? [];
  return [name.trim(), properties, data.trim()];
}

/** A file may be named by its id or by its path in a pack, and an image by its metadata. */
export function fileNamed(text: string): string {
  return text
    .replaceAll('\\', '/')
    .replace(/^assets\/([^/]+)\//, '$1:')
    .replace(/\.mcmeta$/, '');
}
