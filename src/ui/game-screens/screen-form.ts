import type { TextComponent } from '../../core/text/component.ts';

/** JSON if it begins as JSON does, and else the text itself, in which `\uE001` is that character. */
export function titleOf(typed: string): TextComponent | undefined {
  if (/^\s*[[{"]/.test(typed)) return JSON.parse(typed);
  const unescaped = typed.replace(/\\u([\da-f]{4})/gi, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
  return unescaped || undefined;
}

/** From lines such as '0 diamond 3'. Throws what `complain` makes of any other. */
export function slotsOf(typed: string, complain: (line: string) => string): Record<number, string> {
  const lines = typed.split('\n').filter((line) => line.trim() !== '');
  return Object.fromEntries(
    lines.map((line) => {
      const [, slot, item] = /^\s*(\d+):?\s+(.+)$/.exec(line) ?? [];
      if (!item) throw new Error(complain(line));
      return [Number(slot), item];
    }),
  );
}
