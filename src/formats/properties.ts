export interface Property {
  readonly value: string;
  /** Where it starts, counted from 1. */
  readonly line: number;
}

const ESCAPES: Readonly<Record<string, string>> = { t: '\t', n: '\n', r: '\r', f: '\f' };
const BLANKS = /^[ \t\f]+/;
const ENTRY = /^((?:\\.|[^\\=: \t\f])*)[ \t\f]*[=:]?[ \t\f]*(.*)$/s;

/** Java's `.properties` format. Of two equal keys, the later wins. The cause of its `SyntaxError` is a line. */
export function parseProperties(text: string): Map<string, Property> {
  const properties = new Map<string, Property>();
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.replace(BLANKS, ''));
  for (let at = 0; at < lines.length; at++) {
    const line = at + 1;
    if (lines[at] === '' || /^[#!]/.test(lines[at])) continue;
    let entry = '';
    while (isContinued(lines[at] ?? '')) entry += lines[at++].slice(0, -1);
    entry += lines[at] ?? '';
    const [, key, value] = ENTRY.exec(entry) as RegExpExecArray;
    properties.set(unescaped(key, line), { value: unescaped(value, line), line });
  }
  return properties;
}

/** It ends in an odd number of backslashes. */
function isContinued(text: string): boolean {
  return text.replaceAll('\\\\', '').endsWith('\\');
}

function unescaped(text: string, line: number): string {
  return text.replace(/\\(u[0-9a-fA-F]{4}|.)/gs, (_all, escaped: string) => {
    if (escaped === 'u')
      throw new SyntaxError(`${line}: \\u needs four hex digits. Write a backslash itself as \\\\.`, { cause: line });
    return escaped.length > 1
      ? String.fromCharCode(Number.parseInt(escaped.slice(1), 16))
      : (ESCAPES[escaped] ?? escaped);
  });
}
