import { type TextComponent, withBooleanFlags } from '../../core/text/component.ts';
import { nbtToJson } from '../../formats/nbt/nbt.ts';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';

/** A list of text begins with a string in quotes, an object or a list: '[Shop]' is a name. */
const COMPONENT = /^\s*(\[\s*)*[{"']/;

/** JSON or SNBT if it begins as a component does, and else the text itself, in which `\uE001` is that character. */
export function titleOf(typed: string): TextComponent | undefined {
  if (COMPONENT.test(typed)) return componentOf(typed.trim()) as TextComponent;
  const unescaped = typed.replace(/\\u([\da-f]{4})/gi, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)));
  return unescaped || undefined;
}

/** JSON has `null` and `\/`, which SNBT lacks. */
function componentOf(typed: string): unknown {
  try {
    return JSON.parse(typed);
  } catch {
    return withBooleanFlags(nbtToJson(parseSnbt(typed)));
  }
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
