import type { JSX } from 'preact';
import { type GlyphMeasure, isUnder, measureText } from '../../assets/gui/screens/ruler.ts';
import type { Point } from '../../assets/gui/screens/screen.ts';
import type { Widgets } from '../../assets/gui/screens/widgets.ts';
import { useTranslate } from '../context.ts';

const MOST_ROWS = 256;
const COLUMNS = ['glyph', 'pen', 'top', 'size', 'advance'] as const;

const rounded = (units: number): number => Math.round(100 * units) / 100;

function cellsOf({ codePoint, pen, advance, ink }: GlyphMeasure, [left, top]: Point): (string | number)[] {
  return [
    `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')} ${String.fromCodePoint(codePoint)}`,
    rounded(pen - left),
    ink ? `${rounded(ink[0] - left)}, ${rounded(ink[1] - top)}` : '',
    ink ? `${rounded(ink[2])} × ${rounded(ink[3])}` : '',
    rounded(advance),
  ];
}

interface RulerProps {
  readonly painted: Widgets;
  readonly point: Point | undefined;
}

/** The glyphs of the line that is pointed at, or else of the title, measured from the panel's corner. */
export function RulerView({ painted, point }: RulerProps): JSX.Element {
  const t = useTranslate();
  const isPointedAt = (glyph: GlyphMeasure): boolean => point !== undefined && isUnder(glyph, point);
  const { corner } = painted;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="ruler" tabIndex={0} aria-label={t('restitch.screen.ruler')}>
      <p role="status">
        {point ? t('restitch.screen.ruler.at', ...point) : t('restitch.screen.ruler.hint')}
        {point && corner && `. ${t('restitch.screen.ruler.panel', point[0] - corner[0], point[1] - corner[1])}`}
      </p>
      <table>
        <thead>
          <tr>
            {COLUMNS.map((name) => (
              <th key={name}>{t(`restitch.screen.ruler.${name}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {measureText(painted, point)
            .slice(0, MOST_ROWS)
            .map((glyph, at) => (
              <tr key={at} aria-current={isPointedAt(glyph)}>
                {cellsOf(glyph, corner ?? [0, 0]).map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}
