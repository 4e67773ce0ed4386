import type { JSX } from 'preact';
import type { KeyAction, KeyBindings } from '../options.ts';

const SYMBOLS = new Map(
  Object.entries({
    Slash: '/',
    Backslash: '\\',
    Period: '.',
    Comma: ',',
    Semicolon: ';',
    Quote: "'",
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    ShiftLeft: 'Shift',
  }),
);

/** 'KeyW' is 'W', and 'PageUp' is 'Page Up'. */
export function keyLabel(code: string): string {
  return SYMBOLS.get(code) ?? code.replace(/^(Key|Digit)/, '').replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** The caps of the keys that these actions are bound to. */
export function Keys({ keys, of }: { keys: KeyBindings; of: readonly KeyAction[] }): JSX.Element {
  return (
    <span class="keys">
      {of.map((action) => (
        <kbd key={action}>{keyLabel(keys[action])}</kbd>
      ))}
    </span>
  );
}
