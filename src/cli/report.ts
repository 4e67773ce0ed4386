import { printable } from './terminal.ts';

export const FORMAT_OPTION = { format: { type: 'string' } } as const;
export const FORMAT_USAGE = '[--format text|json]';

export type Format = 'text' | 'json';

/** Ask before the work starts, so that a slip costs no time. */
export function formatOf({ format = 'text' }: { readonly format?: string }): Format {
  if (format === 'text' || format === 'json') return format;
  throw new Error(`There is no format "${format}". Use text or json.`);
}

/** JSON.stringify leaves the second range of control characters as it is. */
export function jsonOf(value: object): string {
  return JSON.stringify(value, null, 2).replace(/[\x7f-\x9f]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`);
}

/** GitHub's runner obeys "##[" anywhere in a line of a log. */
export function inert(line: string): string {
  return printable(line).replaceAll('##[', '##\\x5b');
}

/** A command's result is all that it writes to stdout. Either form may hold a pack's names. */
export function printReport(format: Format, value: object, lines: () => readonly string[]): void {
  console.log(format === 'json' ? jsonOf(value) : lines().map(inert).join('\n'));
}

/** What the result rests on, or where it went. */
export function printNote(note: string): void {
  console.error(inert(note));
}
