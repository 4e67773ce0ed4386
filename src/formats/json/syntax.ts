import { printParseErrorCode, visit } from 'jsonc-parser';
import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import { stringEnd } from './string-end.ts';

type ErrorName = ReturnType<typeof printParseErrorCode>;

const CAUSES: Partial<Record<ErrorName, string>> = {
  InvalidNumberFormat: 'This is not a valid number. Write it like 1, -2 or 0.5.',
  UnexpectedEndOfNumber: 'This number is cut short. Write it like 1, -2 or 0.5.',
  PropertyNameExpected: 'A key in double quotes is expected here.',
  ValueExpected: 'A value is missing here.',
  ColonExpected: 'A colon is missing after the key. Add one.',
  CloseBraceExpected: 'An object is not closed. Add the missing "}".',
  CloseBracketExpected: 'A list is not closed. Add the missing "]".',
  UnexpectedEndOfString: 'A string is not closed on this line. Add the closing quote, or write a line break as \\n.',
  InvalidUnicode: 'A \\u escape needs four hexadecimal digits.',
  InvalidEscapeCharacter: 'A backslash begins an escape that JSON does not have. Remove it, or write it as \\\\.',
  InvalidCharacter: 'A string holds a raw tab or other control character. Write it as an escape, such as \\t.',
};

/** The text of the root value. Throws at the first thing that `JSON.parse` would refuse, and says what it is. */
export function rootText(text: string, ignoreRest: boolean): string {
  let depth = 0;
  let end: number | undefined;
  let previousLine = 1;
  let afterComma = false;
  let fault: FaultError | undefined;
  const stop = new Error();

  const passed = (line: number, isComma = false): void => {
    previousLine = line + 1;
    afterComma = isComma;
  };
  const finished = (offset: number, length: number, line: number): void => {
    passed(line);
    if (depth === 0) end = offset + length;
  };
  const enter = (_offset: number, _length: number, line: number): void => {
    passed(line);
    if (++depth > LIMITS.jsonDepth) throw tooDeep(line + 1);
  };
  const leave = (offset: number, length: number, line: number): void => {
    depth--;
    finished(offset, length, line);
  };

  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: (offset, length, line) => text[offset] === '}' && leave(offset, length, line),
        onArrayEnd: (offset, length, line) => text[offset] === ']' && leave(offset, length, line),
        onLiteralValue: (_value, offset, length, line) => finished(offset, length, line),
        onObjectProperty: (_key, _offset, _length, line) => passed(line),
        onSeparator: (character, _offset, _length, line) => passed(line, character === ','),
        onError: (code, offset, length, line) => {
          const site = { token: text.slice(offset, offset + length), line: line + 1, previousLine, afterComma };
          if (end === undefined) fault = text.trim() === '' ? emptyFile() : faultAt(printParseErrorCode(code), site);
          else if (!ignoreRest) fault = commentFault(site) ?? trailingText(site.line);
          throw stop;
        },
      },
      { disallowComments: true },
    );
  } catch (error) {
    if (error !== stop) throw error;
  }
  if (fault) throw fault;
  return text.slice(0, end);
}

interface Site {
  /** Empty at the end of the text. */
  readonly token: string;
  readonly line: number;
  readonly previousLine: number;
  readonly afterComma: boolean;
}

function faultAt(name: ErrorName, site: Site): FaultError {
  const { token, line, previousLine } = site;
  const syntax = (message: string, at = line): FaultError => new FaultError('json/syntax', message, at);
  if (token === '') return syntax('The file ends too early. Add the missing "}" or "]".', previousLine);
  if (site.afterComma && (token === '}' || token === ']')) {
    return new FaultError('json/trailing-comma', `A comma comes just before "${token}". Remove it.`, previousLine);
  }
  if (name === 'CommaExpected' && token !== '}' && token !== ']') {
    return syntax('A comma is missing after this value. Add one.', previousLine);
  }
  if (token === '}' || token === ']') {
    if (name !== 'ValueExpected') return syntax(`"${token}" does not match the bracket that is open. Check the pairs.`);
  }
  return commentFault(site) ?? syntax(CAUSES[name] ?? strayToken(token));
}

function commentFault({ token, line }: Site): FaultError | undefined {
  if (!/^(\/[/*]|#)/.test(token)) return undefined;
  const unclosed = token.startsWith('/*') && !token.endsWith('*/');
  const message = unclosed
    ? 'This comment is never closed. Remove it.'
    : 'The game allows no comments in this kind of file. Remove the comment.';
  return new FaultError('json/comment', message, line);
}

function strayToken(token: string): string {
  if (/^['‘’“”]/.test(token)) return 'Keys and text need straight double quotes ("). Replace these quotes.';
  if (/^[\s\p{C}]/u.test(token)) {
    const code = token.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `There is an invisible character here (U+${code}). Delete it.`;
  }
  return `${token.slice(0, 40)} is not JSON. Keys and text need double quotes, and numbers are written like 0.5.`;
}

function emptyFile(): FaultError {
  return new FaultError('json/empty', 'The file is empty. Fill it in or delete it.', 1);
}

function trailingText(line: number): FaultError {
  const message = 'There is text after the end of the root value. Remove it, or look for a bracket that closes early.';
  return new FaultError('json/trailing-text', message, line);
}

function tooDeep(line: number): FaultError {
  const message = `The JSON is nested more than ${LIMITS.jsonDepth} deep, which is the limit. Flatten it.`;
  return new FaultError('json/too-deep', message, line);
}

/** Refuses deep nesting before anything is built from it. */
export function checkDepth(text: string): void {
  if (text.length <= LIMITS.jsonDepth || countUpToLimit(text, '{') + countUpToLimit(text, '[') <= LIMITS.jsonDepth)
    return;
  let depth = 0;
  let line = 1;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '\n') line++;
    else if (character === '"') inString = !inString;
    else if (inString) at += Number(character === '\\');
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > LIMITS.jsonDepth) throw tooDeep(line);
  }
}

/** Refuses a file of millions of tiny values, which would take gigabytes. */
export function checkValueCount(text: string): void {
  if (text.length <= 2 * LIMITS.jsonValues) return;
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') at = stringEnd(text, at) - 1;
    // A colon takes back its key.
    if (character === ':') count--;
    else if (character === '"' || character === '{' || character === '[') count++;
  }
  if (count <= LIMITS.jsonValues) return;
  const message = `The file holds more than ${LIMITS.jsonValues.toLocaleString('en')} texts, lists and objects, the limit for JSON. Make it smaller.`;
  throw new FaultError('json/too-large', message);
}

function countUpToLimit(text: string, character: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0 && count <= LIMITS.jsonDepth; at = text.indexOf(character, at + 1)) {
    count++;
  }
  return count;
}
