import type { TitleChange } from '../../protocol/play-state.ts';
import { TICK_MS } from '../../ui/hud/gui/painter.ts';
import { type GameToast, NO_TITLES, type Titles } from '../../ui/hud/gui/state.ts';
import type { UiModel } from '../../ui/model.ts';
import type { Play } from '../play/play.ts';

const MOST_TOASTS = 5;

export function addToast(model: UiModel, toast: Omit<GameToast, 'since'>): void {
  model.gameToasts.update((toasts) => [...toasts, { ...toast, since: performance.now() }].slice(-MOST_TOASTS));
}

export function showMessages(model: UiModel, play: Play): void {
  play.on('chat', ({ text }) => model.addChat(text));
  play.on('title', ({ change }) => model.titles.update((titles) => changedTitles(titles, change, performance.now())));
  play.on('advancement', ({ title, frame, icon }) => {
    const fallback = model.translate(`restitch.advancement.${frame}`);
    const color = frame === 'challenge' ? '#ff88ff' : 'yellow';
    addToast(model, { title: { translate: `advancements.toast.${frame}`, fallback, color }, message: title, icon });
  });
  play.on('left', () => model.titles.set(NO_TITLES));
}

/** A subtitle shows with the title that is up or else with the next one, and ends with it. */
export function changedTitles(titles: Titles, change: TitleChange, now: number): Titles {
  const { title, actionBar, times } = titles;
  const ended = title && now - title.since >= (times.fadeIn + times.stay + times.fadeOut) * TICK_MS;
  const current = ended ? { actionBar, times } : titles;
  switch (change.kind) {
    case 'title':
      return { ...current, title: { text: change.text, since: now } };
    case 'subtitle':
      return { ...current, subtitle: change.text };
    case 'actionbar':
      return { ...current, actionBar: { text: change.text, since: now } };
    case 'times':
      return { ...current, times: change };
    case 'clear':
      return { actionBar, times };
    case 'reset':
      return { ...NO_TITLES, actionBar };
  }
}
