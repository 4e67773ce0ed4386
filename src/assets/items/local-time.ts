type DateOptions = Intl.DateTimeFormatOptions;

const nameWidth = (length: number): 'short' | 'long' | 'narrow' =>
  length <= 3 ? 'short' : length === 4 ? 'long' : 'narrow';

/** For each pattern letter: the part of the date, and how to ask for it. */
const LETTERS: Readonly<Record<string, (length: number) => readonly [Intl.DateTimeFormatPartTypes, DateOptions]>> = {
  y: (length) => ['year', { year: length === 2 ? '2-digit' : 'numeric' }],
  M: (length) => ['month', { month: length <= 2 ? 'numeric' : nameWidth(length) }],
  d: () => ['day', { day: 'numeric' }],
  E: (length) => ['weekday', { weekday: nameWidth(length) }],
  a: () => ['dayPeriod', { hour: 'numeric', hourCycle: 'h12' }],
  H: () => ['hour', { hour: 'numeric', hourCycle: 'h23' }],
  h: () => ['hour', { hour: 'numeric', hourCycle: 'h12' }],
  m: () => ['minute', { minute: 'numeric' }],
  s: () => ['second', { second: 'numeric' }],
};

/** A date in an ICU pattern such as 'MM-dd'. Undefined for a locale or zone that the runtime does not know. */
export function formatLocalTime(date: Date, pattern: string, locale: string, timeZone?: string): string | undefined {
  function field(letters: string): string {
    const [type, options] = LETTERS[letters[0]]?.(letters.length) ?? [];
    if (!type) return letters;
    const format = new Intl.DateTimeFormat(locale.replaceAll('_', '-') || 'en', { ...options, timeZone });
    const text = format.formatToParts(date).find((part) => part.type === type)?.value ?? '';
    return /^\d+$/.test(text) ? String(Number(text)).padStart(letters.length, '0') : text;
  }
  try {
    return pattern.replace(/'([^']*)'|([a-zA-Z])\2*/g, (run, quoted?: string) =>
      quoted === undefined ? field(run) : quoted || "'",
    );
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
