import { stringEnd } from './string-end.ts';

const COMMENT = String.raw`(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)`;
const BARE_WORD = String.raw`[^\s{}[\]:,/\\#;=]+`;
const TOKEN = new RegExp(`(["'])|(${COMMENT})|${BARE_WORD}(?=(\\s*:)?)`, 'g');

const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
/** A comma with no value after it, in a list. Strings are matched so as to be skipped. */
const OPEN_COMMA = /(")|,(?=\s*[\],])/g;
/** Pieces are joined this often, so that millions are never held at once. */
const PIECES_PER_JOIN = 8192;

/** Rewrites what only the lenient dialect allows as standard JSON, and keeps every token on its line. */
export function toStrictJson(text: string): string {
  const quoted = replaceTokens(text, TOKEN, (token, [, quote, comment, colon]) => {
    if (quote) return requoted(token);
    if (comment) return token.startsWith('/*') && !token.endsWith('*/') ? token : ` ${lineBreaksOf(token)}`;
    return !colon && LITERAL.test(token) ? token : JSON.stringify(token);
  });
  return replaceTokens(quoted, OPEN_COMMA, (token) => (token === ',' ? ',null' : token));
}

/**
 * A `replace` for texts of any size. Where the first group matches a quote, the token is the whole string: a regex
 * for that would run out of stack on a long one.
 */
function replaceTokens(
  text: string,
  pattern: RegExp,
  replace: (token: string, match: RegExpExecArray) => string,
): string {
  const pieces: string[] = [];
  let result = '';
  let copied = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[1]) pattern.lastIndex = stringEnd(text, match.index);
    const token = text.slice(match.index, pattern.lastIndex);
    const replaced = replace(token, match);
    if (replaced === token) continue;
    if (pieces.push(text.slice(copied, match.index), replaced) >= PIECES_PER_JOIN) result += pieces.splice(0).join('');
    copied = pattern.lastIndex;
  }
  return result + pieces.join('') + text.slice(copied);
}

const ESCAPE_OR_RAW = /\\[\s\S]|[^ !#-\uffff]/g;

function requoted(token: string): string {
  if (token.length < 2 || !token.endsWith(token[0])) return token;
  const content = replaceTokens(token.slice(1, -1), ESCAPE_OR_RAW, (part) => {
    if (part.length === 1) return JSON.stringify(part).slice(1, -1);
    return part === "\\'" ? "'" : part === '\\\n' ? '\\n' : part;
  });
  return `"${content}"${lineBreaksOf(token)}`;
}

function lineBreaksOf(token: string): string {
  return token.replace(/[^\r\n]+/g, '');
}
