import type { Fault } from '../../core/problem.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { quoted } from '../../formats/json/parse.ts';

const NUMBER_FORMAT = /%(\d+\$)?[\d.]*[df]/g;
const VALID = /%%|%(0*[1-9]\d*\$)?s/g;
/** "100%done": a percentage, and not a number's placeholder. */
const SWALLOWED_LETTER = /\d%[df][a-z]+/;
const MOST_NAMED = 10;

/** The game's loader makes a string's placeholder of each number's. */
export function asLoaded(text: string): string {
  return text.includes('%') ? text.replace(NUMBER_FORMAT, '%$1s') : text;
}

function complaintAbout(text: string): string | undefined {
  if (!text.includes('%')) return undefined;
  const template = asLoaded(text);
  const rest = template.replace(VALID, '');
  if (rest !== template && rest.includes('%')) {
    return `has a % that is no placeholder, so the game fills in none of them, and shows ${quoted(template)}. Write %% for a percent sign, and %s or %1$s for an argument.`;
  }
  const word = text.match(SWALLOWED_LETTER)?.[0];
  return word && `has "${word}", which the game loads as "${asLoaded(word)}". Write %% and a space for a percent sign.`;
}

/** For a file whose values are known to be text. A stray % is harmless where there is nothing to fill in. */
export function formatFaults(root: JsonCursor, keys: readonly string[]): Fault[] {
  const strings = root.object();
  const faulty = keys.filter((key) => complaintAbout(String(strings[key])));
  return faulty.slice(0, MOST_NAMED).map((key, at) => {
    const more = at === MOST_NAMED - 1 && faulty.length > MOST_NAMED;
    const tail = more ? ` Later strings with such a fault: ${faulty.length - MOST_NAMED}.` : '';
    return root
      .at(key)
      .fault(`${complaintAbout(String(strings[key]))}${tail}`, 'language/format')
      .toFault('warning');
  });
}
