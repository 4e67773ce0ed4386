import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/problem.ts';
import { useClient, useModel, useTranslate, useUiModel } from '../context.ts';
import { Dialog } from '../parts/dialog.tsx';
import { RichText } from '../parts/rich-text.tsx';

const MOST_LINES = 100;
const LINES_WHILE_CLOSED = 6;
const LINGER_MS = 10_000;

export function Chat(): JSX.Element {
  const model = useUiModel();
  const { actions } = useClient();
  const t = useTranslate();
  const screen = useModel('screen');
  const lines = useModel('chat');
  const hudHidden = useModel('hudHidden');
  const [history, setHistory] = useState<readonly string[]>([]);
  const [faded, setFaded] = useState(lines);
  const log = useRef<HTMLDivElement>(null);
  const open = screen === 'chat' || screen === 'command';

  useEffect(() => {
    const timer = setTimeout(() => setFaded(lines), LINGER_MS);
    return () => clearTimeout(timer);
  }, [lines]);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [lines, open]);

  async function send(text: string): Promise<void> {
    model.screen.set(undefined);
    if (text === '') return;
    setHistory([text, ...history.filter((earlier) => earlier !== text)].slice(0, MOST_LINES));
    const { ok, output } = text.startsWith('/')
      ? await actions.command(text).catch((error: unknown) => ({ ok: false, output: [messageOf(error)] }))
      : { ok: true, output: [t('restitch.chat.said', text)] };
    model.chat.update((old) => [...old, ...output.map((line) => ({ text: line, failed: !ok }))].slice(-MOST_LINES));
  }

  const recent = hudHidden ? [] : lines.filter((line) => !faded.includes(line)).slice(-LINES_WHILE_CLOSED);
  return (
    <div class="chat" data-open={open}>
      <div ref={log} class="chat-log" role="log" aria-label={t('restitch.chat')} tabIndex={open ? 0 : undefined}>
        {(open ? lines : recent).map((line) => (
          <p key={line} data-tone={line.failed ? 'error' : undefined}>
            <RichText text={line.text} />
          </p>
        ))}
      </div>
      {open && (
        <Dialog class="chat-line" label={t('restitch.chat')} onClose={() => model.screen.set(undefined)}>
          <ChatInput start={screen === 'command' ? '/' : ''} history={history} onSend={send} />
        </Dialog>
      )}
    </div>
  );
}

interface ChatInputProps {
  readonly start: string;
  /** Newest first. */
  readonly history: readonly string[];
  onSend(text: string): void;
}

function ChatInput({ start, history, onSend }: ChatInputProps): JSX.Element {
  const t = useTranslate();
  const [entries, setEntries] = useState([start, ...history]);
  const [shown, setShown] = useState(0);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') onSend(entries[shown].trim());
    else if (event.key === 'ArrowUp') setShown(Math.min(shown + 1, entries.length - 1));
    else if (event.key === 'ArrowDown') setShown(Math.max(shown - 1, 0));
    else return;
    event.preventDefault();
  }

  return (
    <input
      type="text"
      data-autofocus
      autocomplete="off"
      spellcheck={false}
      aria-label={t('restitch.chat.input')}
      placeholder={t('restitch.chat.input')}
      value={entries[shown]}
      onInput={(event) => setEntries(entries.with(shown, event.currentTarget.value))}
      onKeyDown={onKeyDown}
    />
  );
}
