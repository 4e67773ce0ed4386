import type { JSX } from 'preact';
import { useTranslate } from '../context.ts';

/** A cross-stitch chart: each # is one stitch. */
const CHART = [
  '#####....................##............##....',
  '##..##...............##......##........##....',
  '##..##..####...####.####.##.####..####.#####.',
  '##..##.##..##.##.....##..##..##..##....##..##',
  '#####..######..###...##..##..##..##....##..##',
  '##.##..##........##..##..##..##..##....##..##',
  '##..##..####..####....##.##...##..####.##..##',
];

const STITCHES = CHART.flatMap((row, y) =>
  [...row].map((cell, x) => (cell === '#' ? `M${x + 0.16} ${y + 0.16}l.68 .68m0-.68l-.68 .68` : '')),
).join('');

/** Four times as wide as high, as the loading overlay's geometry asks. */
export function Logo(): JSX.Element {
  const t = useTranslate();
  return (
    <svg class="logo" viewBox="-.5 -.9 46 11.5" role="img" aria-label={t('restitch.name')}>
      <path class="logo-stitches" d={STITCHES} />
      <path class="logo-thread" d="M.2 9H33.6" />
      <path class="logo-needle" d="M45 9L34.4 8.6a1.2 .4 0 0 0 0 .8zM33.7 9a.7 .16 0 1 0 0-.01z" />
    </svg>
  );
}
