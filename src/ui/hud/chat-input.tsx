import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { widestOf } from '../../assets/fonts/layout.ts';
import type { Painter } from '../../assets/gui/painter.ts';
import type { CommandTree, Completion } from '../../core/command-tree.ts';
import { useTranslate } from '../context.ts';
import { Dialog } from '../parts/dialog.tsx';
import { useAwaited } from '../parts/use-awaited.ts';
import { GuiLayer } from './gui/gui-layer.tsx';
import type { GuiKit } from './gui/state.ts';

interface ChatInputProps {
  readonly kit: GuiKit;
  readonly start: string;
  /** Newest first. */
  readonly history: readonly string[];
  commandTree(): CommandTree;
  onSend(text: string): void;
  /** By messages; positive goes back in time. */
  onScroll(by: number): void;
  onClose(): void;
  /** The log's links, which Tab reaches while there is nothing to complete. */
  readonly children: ComponentChildren;
}

/** What may follow the text as it was typed, and which of that Tab has put in. */
interface Offer extends Completion {
  readonly chosen?: number;
}

const MOST_SUGGESTIONS = 10;
const PAGE = 8;
const ROW = 12;

export function ChatInput({
  kit,
  start,
  history,
  commandTree,
  onSend,
  onScroll,
  onClose,
  children,
}: ChatInputProps): JSX.Element {
  const t = useTranslate();
  const listId = useId();
  const input = useRef<HTMLInputElement>(null);
  const [entries, setEntries] = useState([start, ...history]);
  const [shown, setShown] = useState(0);
  const [taken, setTaken] = useState<Offer>();
  const [[from, to], setSelection] = useState([start.length, start.length]);
  const text = entries[shown];
  const { value: completer } = useAwaited(() => import('../../commands/complete.ts'), []);
  const complete = (): Completion => completer?.complete(commandTree(), text) ?? { start: 0, suggestions: [] };
  const offer: Offer | undefined = taken ?? (text.startsWith('/') ? complete() : undefined);

  function readSelection(): void {
    setSelection([input.current?.selectionStart ?? 0, input.current?.selectionEnd ?? 0]);
  }
  useLayoutEffect(readSelection, [text]);
  useEffect(() => {
    document.addEventListener('selectionchange', readSelection);
    return () => document.removeEventListener('selectionchange', readSelection);
  }, []);

  function type(typed: string): void {
    setTaken(undefined);
    setEntries(entries.with(shown, typed));
  }

  function recall(step: number): void {
    if (entries[shown + step] === undefined) return;
    setTaken(undefined);
    setShown(shown + step);
  }

  function choose(step: 1 | -1): void {
    if (!offer?.suggestions.length) return;
    const { length } = offer.suggestions;
    const chosen = ((offer.chosen ?? (step > 0 ? -1 : 0)) + step + length) % length;
    setTaken(length > 1 ? { ...offer, chosen } : undefined);
    setEntries(entries.with(shown, text.slice(0, offer.start) + offer.suggestions[chosen]));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    if (event.key === 'Enter') onSend(text.trim());
    else if (event.key === 'Tab' && offer) choose(event.shiftKey ? -1 : 1);
    else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') recall(event.key === 'ArrowUp' ? 1 : -1);
    else if (event.key === 'PageUp' || event.key === 'PageDown') onScroll(event.key === 'PageUp' ? PAGE : -PAGE);
    else return;
    event.preventDefault();
  }

  const first = Math.max(0, (offer?.chosen ?? 0) - MOST_SUGGESTIONS + 1);
  const listed = offer?.suggestions.slice(first, first + MOST_SUGGESTIONS) ?? [];
  const chosen = offer?.chosen === undefined ? undefined : offer.chosen - first;
  const draw = (painter: Painter): void => {
    const xOf = drawTypedLine(painter, text, from, to);
    const rows = listed.length === 0 && offer?.hint ? [offer.hint] : listed;
    drawSuggestions(painter, rows, chosen, xOf(offer?.start ?? 0));
  };
  return (
    <>
      <GuiLayer kit={kit} part="screen" draw={draw} />
      <Dialog class="chat-line" label={t('restitch.chat')} onClose={onClose}>
        <input
          ref={input}
          type="text"
          data-autofocus
          autocomplete="off"
          spellcheck={false}
          aria-label={t('restitch.chat.input')}
          aria-autocomplete="list"
          aria-controls={listId}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onWheel={(event) => onScroll(-Math.sign(event.deltaY))}
          onMouseDown={(event) => event.preventDefault()}
        />
        <ul id={listId} class="unseen" aria-label={t('restitch.chat.suggestions')}>
          {listed.map((suggestion, at) => (
            <li key={suggestion} aria-current={at === chosen}>
              {suggestion}
            </li>
          ))}
        </ul>
        {children}
      </Dialog>
    </>
  );
}

/** Scrolls a long line to keep the caret in view. Returns where an index of the text lies. */
function drawTypedLine(painter: Painter, text: string, from: number, to: number): (index: number) => number {
  const top = painter.height - 14;
  const widthTo = (index: number): number => painter.verbatim(text.slice(0, index)).width;
  const left = 4 - Math.max(0, widthTo(to) - (painter.width - 12));
  const xOf = (index: number): number => left + widthTo(index);
  painter.fill(0xb0000000, 2, top, painter.width - 4, ROW);
  painter.fill(0xff3355cc, xOf(from) - 1, top + 1, xOf(to) - xOf(from), 10);
  painter.text(painter.verbatim(text), left, top + 2);
  painter.lifted(1, () => painter.fill(0xffffffff, xOf(to) - (to < text.length ? 1 : 0), top + 1, 1, 10));
  return xOf;
}

function drawSuggestions(painter: Painter, listed: readonly string[], chosen: number | undefined, x: number): void {
  const lines = listed.map((suggestion) => painter.verbatim(suggestion));
  const width = widestOf(lines) + 3;
  const left = Math.max(0, Math.min(x - 2, painter.width - width));
  for (const [at, line] of lines.entries()) {
    const top = painter.height - 15 - ROW * (lines.length - at);
    painter.fill(0xd0000000, left, top, width, ROW);
    painter.text(line, left + 2, top + 2, { color: at === chosen ? 0xffff00 : 0xaaaaaa });
  }
}
