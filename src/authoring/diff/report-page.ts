import type { Shot } from '../pictures/shot.ts';
import type { Detail, Plate } from './detail.ts';
import { type Change, type Diff, describeCounts } from './diff.ts';
import type { Edit } from './edits.ts';
import { type Html, html } from './html.ts';

/** A block, item, mob or screen that a change reaches, as each side draws it. */
export interface Reached {
  readonly shot: Shot;
  readonly detail: Detail;
}

export interface Review {
  readonly names: readonly [old: string, now: string];
  readonly diff: Diff;
  /** One for each change. */
  readonly details: readonly Detail[];
  /** Or why nothing could be drawn. */
  readonly reached: readonly Reached[] | string;
}

/** By this a later run knows that it may replace the file. */
export const PAGE_START = '<!doctype html><html lang="en" class="restitch-diff">';

const HEADINGS: Readonly<Record<Shot['kind'], string>> = {
  block: 'Blocks',
  item: 'Items',
  entity: 'Mobs',
  screen: 'Screens',
  file: 'Fonts',
  build: 'Builds',
};
/** In CSS pixels: a small image is magnified up to this width. */
const SHOWN_WIDTH = 128;
/** An image that is wider than this has a row to itself. */
const WIDE = 160;

const STYLE = html`
:root { color-scheme: dark; background: #0f1322; color: #f3efe6; font: 14px/1.4 system-ui, sans-serif; }
body { max-width: 1400px; margin: auto; padding: 16px 24px; overflow-wrap: anywhere; }
nav { display: flex; flex-wrap: wrap; gap: 4px 16px; }
a, h2 { color: #f6c560; }
h3 { margin: 0 0 8px; font: 13px/1.4 ui-monospace, monospace; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 420px), 1fr)); gap: 12px; }
article { min-width: 0; padding: 12px; border-radius: 8px; background: #171c30; content-visibility: auto; contain-intrinsic-size: auto 220px; }
.wide { grid-column: 1 / -1; }
.plates { display: flex; gap: 8px; max-height: 560px; overflow: auto; }
figure { flex: 0 1 auto; min-width: 0; margin: 0; }
figcaption, th, .muted { color: #aab2d0; font-size: 12px; font-weight: normal; text-align: left; }
img { display: block; max-width: 100%; height: auto; image-rendering: pixelated; background: repeating-conic-gradient(#2e375a 0 25%, #212843 0 50%) 0 0 / 16px 16px; }
table { width: 100%; border-spacing: 2px; table-layout: fixed; }
th:first-child { width: 22%; }
td { padding: 2px 6px; font: 12px/1.4 ui-monospace, monospace; white-space: pre-wrap; vertical-align: top; }
.before:not(:empty) { background: #4a2030; }
.after:not(:empty) { background: #1c4034; }
.added { color: #7fe0a8; }
.removed, .fault { color: #ff9494; }
.changed { color: #f6c560; }
`;

/** One file, with no script and nothing to fetch. In parts, since it may be longer than a string can be. */
export function reportPage({ names: [old, now], diff, details, reached }: Review): readonly string[] {
  const drawn = typeof reached === 'string' ? [] : reached;
  const [alike, differing] = [true, false].map((wanted) => drawn.filter((each) => isAlike(each) === wanted));
  const files = diff.changes.map((change, at) => ({ change, detail: details[at] }));
  const [images, others] = [true, false].map((wanted) => files.filter(({ detail }) => hasPlates(detail) === wanted));
  const sections = [
    ...Object.entries(HEADINGS).map(([kind, heading]) => ({
      heading,
      cards: differing
        .filter(({ shot }) => shot.kind === kind)
        .map(({ shot, detail }) => card(html`${shot.id}`, detail)),
    })),
    { heading: 'Images', cards: images.map(fileCard) },
    { heading: 'Other files', cards: others.map(fileCard) },
  ].filter(({ cards }) => cards.length > 0);
  const body = html`<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${old} → ${now}</title>
<style>${STYLE}</style>
<h1>${old} → ${now}</h1>
<p>${describeCounts(diff.changes)}. Files with the same content: ${diff.same.toLocaleString('en')}.</p>
${typeof reached === 'string' && html`<p class="fault">Blocks, items, mobs and screens are not shown. ${reached}</p>`}
<nav>${sections.map(({ heading, cards }, at) => html`<a href="#part-${at}">${heading} (${cards.length})</a>`)}</nav>
${sections.map(({ heading, cards }, at) => html`<h2 id="part-${at}">${heading}</h2><div class="cards">${cards}</div>`)}
${folded(
  'Reached by a change, but alike from this side at the first tick',
  alike.map(({ shot }) => `${shot.kind} ${shot.id}`),
)}
${folded('Images that differ only in the colours of fully transparent pixels', diff.unseen)}
</html>
`;
  return [PAGE_START, ...body.parts];
}

function isAlike({ detail: { before, after, difference } }: Reached): boolean {
  return difference?.count === 0 && before?.width === after?.width;
}

function hasPlates({ before, after }: Detail): boolean {
  return (before ?? after) !== undefined;
}

function folded(summary: string, lines: readonly string[]): Html | false {
  const items = lines.map((line) => html`<li>${line}</li>`);
  return (
    lines.length > 0 && html`<p><details><summary>${summary} (${lines.length})</summary><ul>${items}</ul></details>`
  );
}

function fileCard({ change: { path, change, before, after }, detail }: { change: Change; detail: Detail }): Html {
  const sizes = [before, after].flatMap((held) => held?.file.size.toLocaleString('en') ?? []).join(' → ');
  const isOpaque = !hasPlates(detail) && !detail.edits?.length;
  const title = html`<span class="${change}">${change}</span> ${path}`;
  return card(title, detail, isOpaque && html`<p class="muted">${sizes} bytes</p>`);
}

function card(title: Html, detail: Detail, more: Html | false = false): Html {
  const { before, after, difference, edits = [], isCut, faults } = detail;
  const widest = Math.max(before?.width ?? 1, after?.width ?? 1);
  const width = widest * Math.max(1, Math.floor(SHOWN_WIDTH / widest));
  const sized = (label: string, plate: Plate | undefined): Html | undefined =>
    plate && figure(`${label}, ${plate.width}×${plate.height}`, plate, width);
  const marked = difference && figure(`Difference, ${difference.count.toLocaleString('en')} px`, difference, width);
  const isWide = width > WIDE || edits.some((edit) => `${edit.before}${edit.after}`.length > 2 * WIDE);
  return html`<article class="${isWide && 'wide'}"><h3>${title}</h3>
${hasPlates(detail) && html`<div class="plates">${sized('Before', before)}${sized('After', after)}${marked}</div>`}
${edits.length > 0 && editTable(edits)}${isCut && html`<p class="muted">There are more than these ${edits.length}.</p>`}
${faults.map(({ side, message }) => html`<p class="fault">${side === 'before' ? 'Before' : 'After'}: ${message}</p>`)}${more}
</article>`;
}

function figure(caption: string, { png, width, height }: Plate, shown: number): Html {
  const image = html`<img alt="${caption}" width="${shown}" height="${Math.ceil((shown * height) / width)}" src="data:image/png;base64,${base64Of(png)}">`;
  return html`<figure><figcaption>${caption}</figcaption>${image}</figure>`;
}

function editTable(edits: readonly Edit[]): Html {
  const rows = edits.map(
    ({ at, before, after }) =>
      html`<tr><th>${at}</th><td class="before">${before}</td><td class="after">${after}</td></tr>`,
  );
  return html`<table><tr><th></th><th>Before</th><th>After</th></tr>${rows}</table>`;
}

function base64Of(bytes: Uint8Array): string {
  const step = 2 ** 13;
  let text = '';
  for (let at = 0; at < bytes.length; at += step) text += String.fromCharCode(...bytes.subarray(at, at + step));
  return btoa(text);
}
