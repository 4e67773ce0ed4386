import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { codePointsOf, DEFAULT_FONT } from '../../assets/fonts/font.ts';
import { fileIdOf } from '../../core/identifier.ts';
import { useStore, useTranslate } from '../context.ts';
import { GuiText } from '../hud/gui/gui-text.tsx';
import { Saveable } from '../pictures/picture-buttons.tsx';
import type { GalleryProps } from './bench.ts';
import { FileCopies } from './file-copies.tsx';
import { Choice, Pane, shortId } from './parts.tsx';
import { useChangedEntries } from './use-changed-by.tsx';

const PAGE = 256;
const SCALE = 3;
const SAMPLE_GLYPHS = 8;

/** Private-use characters are hard to type, so the box takes them as JSON writes them. */
function unescaped(text: string): string {
  return text.replace(/\\u([\da-f]{4})/gi, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
}

function escaped(codePoints: readonly number[]): string {
  return String.fromCodePoint(...codePoints).replace(
    /./gs,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function FontGallery({ bench, assets, start = DEFAULT_FONT }: GalleryProps<'kit'>): JSX.Element {
  const t = useTranslate();
  const { kit } = bench;
  const [changed, packChoice] = useChangedEntries(bench, assets, 'fonts');
  const fonts = useStore(kit.gui)?.fonts;
  const [chosen, setId] = useState(start);
  const id = !changed || changed.includes(chosen) ? chosen : (changed[0] ?? chosen);
  const [typed, setTyped] = useState<string>();
  const [chosenPage, setPage] = useState(0);
  const font = fonts?.get(id);
  const codePoints = useMemo(() => (font ? codePointsOf(font) : []), [font]);
  const pages = [...new Set(codePoints.map((point) => Math.floor(point / PAGE)))];
  const page = pages.includes(chosenPage) ? chosenPage : pages[0];
  // Line breaks, spaces and the section sign would be obeyed, not drawn.
  const shown = codePoints.filter((point) => Math.floor(point / PAGE) === page && point > 32 && point !== 0xa7);
  // A font of icons would draw the sample as boxes.
  const hasLetters = shown.length === 0 || codePoints.includes('e'.charCodeAt(0));
  const text = typed ?? (hasLetters ? t('restitch.galleries.sample') : escaped(shown.slice(0, SAMPLE_GLYPHS)));
  const nameOf = (at: number): string => `U+${(at * PAGE).toString(16).toUpperCase().padStart(4, '0')}`;
  const wrap = Math.floor((460 * devicePixelRatio) / SCALE);
  return (
    <div class="split">
      <div class="column">
        <Choice
          label={t('restitch.galleries.font')}
          options={[...new Set([id, ...(changed ?? fonts?.keys() ?? [])])].sort()}
          value={id}
          nameOf={shortId}
          onChange={setId}
        />
        {packChoice}
        <textarea
          class="well"
          rows={3}
          aria-label={t('restitch.galleries.text')}
          value={text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Pane label={t('restitch.galleries.preview')}>
          <Saveable name={id}>
            <GuiText kit={kit} text={{ text: unescaped(text), font: id }} wrap={wrap} scale={SCALE} shadow />
          </Saveable>
        </Pane>
      </div>
      <Pane label={t('restitch.bench.detail')}>
        <FileCopies snapshot={assets.snapshot} id={fileIdOf(id, 'font', '.json')} />
        <Choice
          label={t('restitch.galleries.glyphs', codePoints.length.toLocaleString())}
          options={pages}
          value={page}
          nameOf={nameOf}
          onChange={setPage}
        />
        <Saveable name={id}>
          <GuiText kit={kit} text={{ text: String.fromCodePoint(...shown), font: id }} wrap={wrap} scale={SCALE} />
        </Saveable>
      </Pane>
    </div>
  );
}
