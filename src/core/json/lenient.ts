const DOUBLE_QUOTED = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"?`;
const SINGLE_QUOTED = String.raw`'[^'\\]*(?:\\[^][^'\\]*)*'?`;
const COMMENT = String.raw`(?:\/\/|#).*|\/\*[^]*?(?:\*\/|$)`;
const BARE_WORD = String.raw`[^\s{}[\]:,/\\#;=]+`;
const TOKEN = new RegExp(`(${DOUBLE_QUOTED}|${SINGLE_QUOTED})|(${COMMENT})|(${BARE_WORD})(?=(\\s*:)?)`, 'g');

const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
/** A comma with no value after it, in a list. Strings are matched so as to be skipped. */
const OPEN_COMMA = new RegExp(String.raw`${DOUBLE_QUOTED}|,(?=\s*[\],])`, 'g');

/** Rewrites what only the lenient dialect allows as standard JSON, and keeps every token on its line. */
export function toStrictJson(text: string): string {
  return text
    .replace(TOKEN, (token, string?: string, comment?: string, _word?: string, colon?: string) => {
      if (string) return requoted(token);
      if (comment) return token.startsWith('/*') && !token.endsWith('*/') ? token : ` ${lineBreaksOf(token)}`;
      return !colon && LITERAL.test(token) ? token : JSON.stringify(token);
    })
    .replace(OPEN_COMMA, (token) => (token === ',' ? ',null' : token));
}

function requoted(token: string): string {
  if (token.length < 2 || !token.endsWith(token[0])) return token;
  const content = token.slice(1, -1).replace(/\\[\s\S]|[^ !#-\uffff]/g, (part) => {
    if (part.length === 1) return JSON.stringify(part).slice(1, -1);
    return part === "\\'" ? "'" : part === '\\\n' ? '\\n' : part;
  });
  return `"${content}"${lineBreaksOf(token)}`;
}

function lineBreaksOf(token: string): string {
  return token.replace(/[^\r\n]+/g, '');
}
