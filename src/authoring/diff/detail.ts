import type { RgbaImage } from '../../formats/image.ts';
import { decodePng } from '../../formats/png/png.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile } from '../../packs/unpack-file.ts';
import { orFault } from '../../reload/read-json.ts';
import { formOf, jsonIn, linesIn } from './content.ts';
import { type Edit, jsonEdits, lineEdits } from './edits.ts';
import { differenceOf } from './pixels.ts';

/** Encoded anew, so that no colour profile makes a browser show it otherwise than the game does. */
export interface Plate {
  readonly png: Uint8Array<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
}

/** All that is shown of one change. */
export interface Detail {
  readonly before?: Plate;
  readonly after?: Plate;
  readonly difference?: Plate & { readonly count: number };
  readonly edits?: readonly Edit[];
  /** It has more edits than these. */
  readonly isCut?: boolean;
  /** Why a copy cannot be shown. */
  readonly faults: readonly { readonly side: 'before' | 'after'; readonly message: string }[];
}

const MOST_EDITS = 200;
const LONGEST_VALUE = 4000;

/** A file that was added or removed has one copy. */
export function detailOf(path: string, before: RawFile | undefined, after: RawFile | undefined): Detail {
  const faults: Detail['faults'][number][] = [];
  function both<Value>(read: (file: RawFile) => Value): (Value | undefined)[] {
    return [before, after].map((file, at) => {
      const result = orFault(() => ({ value: file && read(file) }));
      if ('value' in result) return result.value;
      faults.push({ side: at === 0 ? 'before' : 'after', message: result.fault.message });
      return undefined;
    });
  }
  const form = formOf(path);
  if (form === 'bytes') return { faults };
  if (form === 'image') {
    const [old, now] = both((file) => decodePng(peekFile(file)));
    const found = old && now && differenceOf(old, now);
    const difference = found && { ...plateOf(found.image), count: found.count };
    return { before: old && plateOf(old), after: now && plateOf(now), difference, faults };
  }
  if (form === 'json') {
    const [old, now] = both((file) => jsonIn(path, file));
    if (faults.length === 0) return { ...firstOf(jsonEdits(old, now)), faults };
  }
  const known = faults.splice(0);
  const [old = [], now = []] = both(linesIn);
  return { ...firstOf(faults.length > 0 ? [] : lineEdits(old, now)), faults: known.length > 0 ? known : faults };
}

function plateOf(image: RgbaImage): Plate {
  return { png: new PngWriter().add(image).finish(), width: image.width, height: image.height };
}

function firstOf(all: Iterable<Edit>): Pick<Detail, 'edits' | 'isCut'> {
  const cut = (text: string | undefined): string | undefined =>
    text && text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
  const edits: Edit[] = [];
  for (const { at, before, after } of all) {
    if (edits.length === MOST_EDITS) return { edits, isCut: true };
    edits.push({ at, before: cut(before), after: cut(after) });
  }
  return { edits };
}
