import { kindOf } from '../../assets/other-files/kinds.ts';
import type { Fault } from '../../core/problem.ts';
import type { JsonDialect } from '../../formats/json/parse.ts';
import { decodePng, peekPng, pngSize } from '../../formats/png/png.ts';
import type { RawFile } from '../../packs/pack-files.ts';
import { peekFile, unpackFile, unpackText } from '../../packs/unpack-file.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import { isSameJson } from './edits.ts';
import { looksAlike } from './pixels.ts';

export type Size = readonly [width: number, height: number];

/** How two copies of a file compare. */
export interface Likeness {
  /** `unseen`: only the colours of fully transparent pixels differ. */
  readonly verdict: 'same' | 'unseen' | 'changed';
  /** Of two images that differ. */
  readonly sizes?: readonly [before: Size, after: Size];
  /** Why the later copy cannot be read. */
  readonly fault?: Fault;
}

export type Form = 'image' | 'json' | 'text' | 'bytes';

const SAME: Likeness = { verdict: 'same' };
const CHANGED: Likeness = { verdict: 'changed' };

export function formOf(path: string): Form {
  const kind = kindOf(path);
  if (kind === 'image') return 'image';
  if (kind === 'json' || kind === 'metadata') return 'json';
  const isText = kind === 'shader' || kind === 'include' || kind === 'text';
  return isText || /\.(mcfunction|md|lang|snbt)$|^[A-Z]+$/.test(path) ? 'text' : 'bytes';
}

/** As the game reads it: a comment in a model is a change, since the model no longer loads. */
function dialectOf(path: string): JsonDialect {
  const [, folder] = /(?:^|\/)assets\/[^/]+\/([^/]+)/.exec(path) ?? [];
  if (/^(lang|font|optifine|mcpatcher)$/.test(folder)) return 'lenient';
  return path.endsWith('.mcmeta') || /^(models|particles|sounds\.json)$/.test(folder) ? 'first-value' : 'strict';
}

export function jsonIn(path: string, file: RawFile): unknown {
  return readJson(file, dialectOf(path)).value;
}

/** Whatever ends them, and whether or not the last one is ended. */
export function linesIn(file: RawFile): string[] {
  const text = unpackText(file).replace(/\r\n?/g, '\n');
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** By what they hold: pixels, JSON values or lines. Copies that cannot be read are the same only byte for byte. */
export function compareContent(path: string, before: RawFile, after: RawFile): Likeness {
  if (before.method === after.method && after.bytes.length > 0 && sameBytes(before.bytes, after.bytes)) return SAME;
  const likeness = orFault(() =>
    sameBytes(unpackFile(before), peekFile(after)) ? SAME : compareAs(path, before, after),
  );
  if ('verdict' in likeness) return likeness;
  // The fault may be the earlier copy's, which this change mends.
  return { ...CHANGED, ...faultIn(path, after) };
}

/** Why a file cannot be read, if so. */
export function faultIn(path: string, file: RawFile): Pick<Likeness, 'fault'> {
  return orFault(() => readAlone(path, file));
}

function compareAs(path: string, before: RawFile, after: RawFile): Likeness {
  switch (formOf(path)) {
    case 'image':
      return compareImages(unpackFile(before), peekFile(after));
    case 'json':
      return isSameJson(jsonIn(path, before), jsonIn(path, after)) ? SAME : CHANGED;
    case 'text': {
      const [old, now] = [before, after].map((file) => linesIn(file).join('\n'));
      // Bytes that are not UTF-8 all read as one character.
      return old === now && !now.includes('\ufffd') ? SAME : CHANGED;
    }
    case 'bytes':
      return CHANGED;
  }
}

function readAlone(path: string, file: RawFile): object {
  const form = formOf(path);
  if (form === 'image') peekPng(peekFile(file));
  else if (form === 'json') jsonIn(path, file);
  else peekFile(file);
  return {};
}

function compareImages(before: Uint8Array, after: Uint8Array): Likeness {
  const [old, now] = [before, after].map(pngSize);
  const sizes = [
    [old.width, old.height],
    [now.width, now.height],
  ] as const;
  if (old.width !== now.width || old.height !== now.height) return { ...CHANGED, sizes };
  const [a, b] = [decodePng(before).pixels, peekPng(after).pixels];
  let verdict: Likeness['verdict'] = 'same';
  for (let at = 0; at < a.length; at++) {
    if (a[at] === b[at]) continue;
    if (!looksAlike(a[at], b[at])) return { ...CHANGED, sizes };
    verdict = 'unseen';
  }
  return { verdict };
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
