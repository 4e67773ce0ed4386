import type { GameToast, Titles } from '../../assets/gui/hud/state.ts';
import { TITLE_TIMES } from '../../assets/gui/hud/titles.ts';
import { MOST_TOASTS } from '../../assets/gui/hud/toasts.ts';
import { TICK_MS } from '../../assets/gui/painter.ts';
import { createStore, type Store } from '../../core/store.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { TitleChange } from '../../protocol/play-state.ts';
import type { Translate } from '../notifier.ts';
import type { ServerLine } from '../use-message.ts';
import type { ChatLine } from './gui/state.ts';

const MOST_CHAT_LINES = 100;

export interface Messages {
  readonly chat: Store<readonly ChatLine[]>;
  readonly titles: Store<Titles>;
  readonly gameToasts: Store<readonly GameToast[]>;
}

export function addChat(chat: Messages['chat'], text: TextComponent, failed = false): void {
  chat.update((lines) => [...lines, { text, failed, since: performance.now() }].slice(-MOST_CHAT_LINES));
}

export function addToast(gameToasts: Messages['gameToasts'], toast: Omit<GameToast, 'since'>): void {
  gameToasts.update((toasts) => [...toasts, { ...toast, since: performance.now() }].slice(-MOST_TOASTS));
}

/** What the server gives the player to read. */
export function followMessages(play: ServerLine, translate: Translate): Messages {
  const chat = createStore<readonly ChatLine[]>([]);
  const titles = createStore<Titles>({});
  const gameToasts = createStore<readonly GameToast[]>([]);
  play.on('chat', ({ text }) => addChat(chat, text));
  play.on('title', ({ change }) => titles.update((before) => changedTitles(before, change, performance.now())));
  play.on('advancement', ({ title, frame, icon }) => {
    const fallback = translate(`restitch.advancement.${frame}`);
    const color = frame === 'challenge' ? '#ff88ff' : 'yellow';
    addToast(gameToasts, {
      kind: 'advancement',
      title: { translate: `advancements.toast.${frame}`, fallback, color },
      message: title,
      item: icon,
    });
  });
  play.on('left', () => titles.set({}));
  return { chat, titles, gameToasts };
}

/** A subtitle shows with the title that is up or else with the next one, and ends with it. */
export function changedTitles(titles: Titles, change: TitleChange, now: number): Titles {
  const { title, actionBar, times = TITLE_TIMES } = titles;
  const ended =
    title?.since !== undefined && now - title.since >= (times.fadeIn + times.stay + times.fadeOut) * TICK_MS;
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
      return { actionBar };
  }
}
