import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LINE_HEIGHT, type TextLine } from '../../assets/fonts/layout.ts';
import type { Painter } from '../../assets/gui/painter.ts';
import type { CommandTree } from '../../core/command-tree.ts';
import { messageOf } from '../../core/problem.ts';
import type { Store } from '../../core/store.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { useStore, useTranslate } from '../context.ts';
import type { GameScreens } from '../game-screens/state.ts';
import { lazy } from '../parts/lazy.tsx';
import type { Shell } from '../shell.ts';
import { ChatInput } from './chat-input.tsx';
import { GuiLayer } from './gui/gui-layer.tsx';
import { SpokenText } from './gui/gui-text.tsx';
import type { ChatLine, GuiKit } from './gui/state.ts';
import { addChat } from './messages.ts';

const ChatLinks = lazy(async () => (await import('./chat-links.tsx')).ChatLinks);

const MOST_SENT = 100;
const ROWS_WHILE_OPEN = 20;
const ROWS_WHILE_CLOSED = 10;
const LINGER_TICKS = 200;
const FADE_TICKS = 20;
const WIDTH = 320;
const BOTTOM = 40;
const TEXT_Z = 50;

export interface ChatProps {
  readonly kit: GuiKit;
  readonly shell: Pick<Shell, 'screen' | 'hudHidden' | 'chatDraft'>;
  readonly gameScreens: GameScreens;
  readonly chat: Store<readonly ChatLine[]>;
  readonly link: {
    /** A line of chat, or a command if it begins with a slash. */
    chat(text: string): Promise<Outcome>;
    commandTree(): CommandTree;
  };
}

export function Chat({ kit, shell, chat, link, gameScreens }: ChatProps): JSX.Element {
  const t = useTranslate();
  const screen = useStore(shell.screen);
  const lines = useStore(chat);
  const hudHidden = useStore(shell.hudHidden);
  const draft = useStore(shell.chatDraft);
  const [history, setHistory] = useState<readonly string[]>([]);
  const [scrolled, setScrolled] = useState(0);
  const open = screen === 'chat' || screen === 'command';

  function close(): void {
    shell.screen.set(undefined);
    shell.chatDraft.set(undefined);
    setScrolled(0);
  }

  async function send(text: string): Promise<void> {
    close();
    if (text === '') return;
    setHistory([text, ...history.filter((earlier) => earlier !== text)].slice(0, MOST_SENT));
    const { ok, output } = await link.chat(text).catch((error: unknown) => ({ ok: false, output: [messageOf(error)] }));
    for (const line of output) addChat(chat, line, !ok);
  }

  const scroll = (by: number): void => setScrolled(Math.max(0, Math.min(scrolled + by, lines.length - 1)));
  const shown = hudHidden && !open ? [] : lines.slice(0, lines.length - scrolled);
  return (
    <>
      <GuiLayer kit={kit} part="chat" draw={(painter) => drawChat(painter, shown, open)} />
      <div class="unseen" role="log" aria-label={t('restitch.chat')}>
        {lines.map((line) => (
          <p key={line} data-tone={line.failed ? 'error' : undefined}>
            <SpokenText text={line.text} />
          </p>
        ))}
      </div>
      {open && (
        <ChatInput
          key={draft}
          kit={kit}
          commandTree={() => link.commandTree()}
          start={draft?.text ?? (screen === 'command' ? '/' : '')}
          history={history}
          onSend={send}
          onScroll={scroll}
          onClose={close}
        >
          <ChatLinks
            kit={kit}
            rowsOf={(painter) => rowsOf(painter, shown, true)}
            onClick={(click) => gameScreens.request.set({ ...click })}
          />
        </ChatInput>
      )}
    </>
  );
}

interface Row {
  readonly line: TextLine;
  readonly alpha: number;
  readonly left: number;
  readonly top: number;
}

const widthOf = (painter: Painter): number => Math.min(WIDTH, painter.width - 8);

/** The newest comes first, and lies lowest. */
function rowsOf(painter: Painter, lines: readonly ChatLine[], open: boolean): Row[] {
  const most = open ? ROWS_WHILE_OPEN : ROWS_WHILE_CLOSED;
  const rows: Row[] = [];
  for (const { text, failed, since } of lines.toReversed()) {
    const age = open ? 0 : painter.age(since, LINGER_TICKS);
    if (age === undefined || rows.length === most) break;
    const coloured = failed ? { text: '', color: 'red', extra: [text] } : text;
    for (const line of painter
      .layout(coloured, widthOf(painter))
      .reverse()
      .slice(0, most - rows.length)) {
      const top = painter.height - BOTTOM - LINE_HEIGHT * (rows.length + 1);
      rows.push({ line, alpha: Math.min(1, (LINGER_TICKS - age) / FADE_TICKS), left: 4, top });
    }
  }
  return rows;
}

/** All backgrounds go first, since a pack's glyph may be taller than its row. */
export function drawChat(painter: Painter, lines: readonly ChatLine[], open: boolean): void {
  const [rows, width] = [rowsOf(painter, lines, open), widthOf(painter)];
  for (const { alpha, top } of rows)
    painter.faded(alpha / 2, () => painter.fill(0xff000000, 0, top, width + 8, LINE_HEIGHT));
  painter.lifted(TEXT_Z, () => {
    for (const { line, alpha, left, top } of rows.reverse())
      painter.faded(alpha, () => painter.text(line, left, top + 1));
  });
}
