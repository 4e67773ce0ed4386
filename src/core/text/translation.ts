/** The current language's template for a key, if it has one. */
export type TranslationLookup = (key: string) => string | undefined;

const PLACEHOLDER = /%(?:(\d+)\$)?([A-Za-z%]|$)?/g;

/**
 * A template cut into its literal text and its arguments: `%s` takes the next one, `%2$s` the second, `%%` is a
 * percent sign. As in the game, any other use of `%`, or a missing argument, leaves the whole template as it is.
 */
export function fillTemplate<Arg>(template: string, args: readonly Arg[]): (string | Arg)[] {
  const parts: (string | Arg)[] = [];
  let end = 0;
  let next = 0;
  for (const match of template.matchAll(PLACEHOLDER)) {
    const [whole, position, kind] = match;
    const arg = kind === 's' ? args[position === undefined ? next++ : Number(position) - 1] : undefined;
    const part = whole === '%%' ? '%' : arg;
    if (part === undefined) return [template];
    parts.push(template.slice(end, match.index), part);
    end = match.index + whole.length;
  }
  parts.push(template.slice(end));
  return parts;
}

export function formatTemplate(template: string, args: readonly (string | number)[]): string {
  return fillTemplate(template, args).join('');
}
