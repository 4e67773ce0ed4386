import type { SourceLine } from './source.ts';
import { broken, isName, PRECEDENCE, type Token, TokenStream, tokenize, unsupported } from './tokens.ts';

interface Macro {
  readonly parameters?: readonly string[];
  readonly body: readonly Token[];
}

/** Macros that use each other many times over grow without bound. */
const MOST_TOKENS = 250_000;

export class Macros {
  readonly #macros = new Map<string, Macro>();
  #produced = 0;

  has(name: string): boolean {
    return this.#macros.has(name);
  }

  /** `text` is what follows '#define'. */
  define(at: SourceLine, text: string): void {
    const [, name, parameters, body] = /^([A-Za-z_]\w*)(?:\(([^)]*)\))?(.*)$/.exec(text) ?? [];
    if (!name) throw broken(at, '#define needs a name.');
    const names = parameters === undefined ? undefined : (parameters.match(/\w+/g) ?? []);
    this.#macros.set(name, { parameters: names, body: tokenize(at, body) });
  }

  undefine(name: string): void {
    this.#macros.delete(name);
  }

  /** What a macro gives is placed where it is used. `open` macros are being expanded, and stay as they are. */
  expand(tokens: readonly Token[], open: readonly string[] = []): Token[] {
    const output: Token[] = [];
    const pending = tokens.toReversed();
    for (let token = pending.pop(); token; token = pending.pop()) {
      const { text, at } = token;
      if (++this.#produced > MOST_TOKENS) throw unsupported(at, `a shader of more than ${MOST_TOKENS} tokens`);
      const macro = open.includes(text) ? undefined : this.#macros.get(text);
      if (!macro || (macro.parameters && pending.at(-1)?.text !== '(')) {
        output.push(text === '__LINE__' ? { text: String(at.line), at } : token);
        continue;
      }
      const values = macro.parameters ? takeArguments(token, macro.parameters.length, pending) : [];
      const result = this.expand(this.#substitute(macro, values, at, open), [...open, text]);
      // It may end in the name of a macro whose arguments follow it.
      const last = result.at(-1)?.text ?? text;
      if (last !== text && this.#macros.get(last)?.parameters) pending.push(...result.splice(-1));
      for (const each of result) output.push(each);
    }
    return output;
  }

  /** Whether the condition of an `#if` holds. */
  holds(at: SourceLine, text: string): boolean {
    const known = text.replace(/\bdefined\s*(?:\(\s*(\w+)\s*\)|(\w+))/g, (_, a, b) => (this.has(a ?? b) ? '1' : '0'));
    return evaluate(new TokenStream(this.expand(tokenize(at, known)), at), 0) !== 0;
  }

  #substitute({ parameters, body }: Macro, values: Token[][], at: SourceLine, open: readonly string[]): Token[] {
    const output: Token[] = [];
    for (const [index, { text }] of body.entries()) {
      if (text === '##') continue;
      const value = values[parameters?.indexOf(text) ?? -1];
      const joins = body[index - 1]?.text === '##';
      const isPasted = joins || body[index + 1]?.text === '##';
      const [first, ...rest] = value ? (isPasted ? value : this.expand(value, open)) : [{ text, at }];
      if (first) output.push(joins ? { text: (output.pop()?.text ?? '') + first.text, at } : first, ...rest);
    }
    return output;
  }
}

/** `pending` is reversed, and has the opening bracket on top. */
function takeArguments({ text: name, at }: Token, count: number, pending: Token[]): Token[][] {
  const values: Token[][] = [[]];
  pending.pop();
  for (let depth = 0; ; ) {
    const token = pending.pop();
    if (!token) throw unsupported(at, `a use of the macro '${name}' whose bracket is not closed before a directive`);
    if (token.text === ')' && depth === 0) break;
    depth += Number(token.text === '(') - Number(token.text === ')');
    if (token.text === ',' && depth === 0) values.push([]);
    else values[values.length - 1].push(token);
  }
  if (values.length === Math.max(count, 1)) return values;
  throw broken(at, `The macro '${name}' takes ${count} arguments, not ${values.length}.`);
}

const OPERATIONS: Readonly<Record<string, (a: number, b: number) => number | boolean>> = {
  '||': (a, b) => a !== 0 || b !== 0,
  '^^': (a, b) => !a !== !b,
  '&&': (a, b) => a !== 0 && b !== 0,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

function evaluate(tokens: TokenStream, floor: number): number {
  let value = operand(tokens);
  while ((PRECEDENCE.get(tokens.peek()) ?? 0) > floor) {
    const operator = tokens.take();
    value = Number(OPERATIONS[operator](value, evaluate(tokens, PRECEDENCE.get(operator) ?? 0))) | 0;
  }
  return value;
}

function operand(tokens: TokenStream): number {
  const text = tokens.take();
  if (text === '!') return Number(operand(tokens) === 0);
  if (text === '~') return ~operand(tokens);
  if (text === '-' || text === '+') return OPERATIONS[text](0, operand(tokens)) as number;
  if (text === '(') {
    const value = evaluate(tokens, 0);
    tokens.expect(')');
    return value;
  }
  const value = isName(text) ? 0 : Number(text.replace(/u$/i, '').replace(/^0(?=\d)/, '0o'));
  if (Number.isInteger(value)) return value;
  throw unsupported(tokens.at, `'${text}' in the condition of an #if`);
}
