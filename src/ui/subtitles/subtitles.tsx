import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { widestOf } from '../../assets/fonts/layout.ts';
import { type Painter, TICK_MS } from '../../assets/gui/painter.ts';
import type { Store } from '../../core/store.ts';
import type { Pose } from '../../world/pose.ts';
import { useStore, useStrings } from '../context.ts';
import { GuiLayer } from '../hud/gui/gui-layer.tsx';
import type { GuiKit } from '../hud/gui/state.ts';
import { CAPTION_MS, type Caption, sideOf } from './captions.ts';

export interface SubtitlesProps {
  readonly kit: GuiKit;
  readonly hudHidden: Store<boolean>;
  readonly captions: Store<readonly Caption[]>;
  ears(): Pose;
}

const LIFETIME = CAPTION_MS / TICK_MS;
const ROW = 10;
const BOTTOM = 40;
const ARROW_ROOM = 10;
const [BRIGHTEST, DIMMEST] = [255, 75];

/** Lists the sounds of the last seconds in the bottom right corner, each with an arrow to its side. */
export function Subtitles({ kit, hudHidden, captions, ears }: SubtitlesProps): JSX.Element | null {
  const shown = useStore(captions);
  useEffect(() => {
    const timer = shown.length > 0 ? setTimeout(() => captions.set([]), CAPTION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [captions, shown]);
  const lookup = useStrings();
  const hidden = useStore(hudHidden);
  if (!useStore(kit.options).subtitles || hidden) return null;
  return (
    <>
      <GuiLayer kit={kit} part="subtitles" draw={(painter) => drawCaptions(painter, shown, ears())} />
      <div role="log" class="unseen" data-subtitles>
        {shown.map(({ subtitle }) => (
          <p key={subtitle}>{lookup(subtitle) ?? subtitle}</p>
        ))}
      </div>
    </>
  );
}

function drawCaptions(painter: Painter, captions: readonly Caption[], ears: Pose): void {
  const rows = captions.flatMap((caption) => {
    const age = painter.age(caption.since, LIFETIME);
    return age === undefined ? [] : { caption, age, line: painter.line({ translate: caption.subtitle }) };
  });
  const width = Math.ceil(widestOf(rows.map(({ line }) => line))) + 2 * ARROW_ROOM;
  const left = painter.width - width - 2;
  rows.forEach(({ caption, age, line }, at) => {
    const top = painter.height - BOTTOM - at * ROW;
    const style = { color: 0x010101 * Math.round(BRIGHTEST - ((BRIGHTEST - DIMMEST) * age) / LIFETIME) };
    painter.fill(0xcc000000, left - 1, top, width + 2, ROW);
    painter.text(line, left + Math.floor((width - line.width) / 2), top + 1, style);
    const side = sideOf(caption, ears);
    if (!side) return;
    const arrow = painter.verbatim(side === 'left' ? '<' : '>');
    painter.text(arrow, side === 'left' ? left : left + width - arrow.width, top + 1, style);
  });
}
