// A RegExp cannot be stopped, and one such as (a|aa)+b takes years on a long name. Where no worker can be ended
// instead, its source is run here, a counted step at a time. It takes what `compileJavaRegex` writes.

const MOST_STEPS = 100_000;

interface Run {
  readonly text: string;
  readonly groups: Map<string, string | undefined>;
  steps: number;
}

/** Whether it matches at a place, in some way that `next` takes. */
type Matcher = (run: Run, at: number, next: (end: number) => boolean) => boolean;

const TOKEN = /\(\?(?:<?[=!]|:|<\w+>)|\\k<\w+>|\\[upP]\{[^}]*\}|\\x..|\\.|(?:[*+?]|\{[\d,]+\})\??|./gsu;
const REPEATS: Readonly<Record<string, string>> = { '*': '0,', '+': '1,', '?': '0,1' };

function step(run: Run): void {
  if (++run.steps > MOST_STEPS) throw new RangeError('too many steps');
}

/** One character, or a boundary. */
function single(source: string): Matcher {
  const regex = new RegExp(source, 'vy');
  return (run, at, next) => {
    step(run);
    regex.lastIndex = at;
    return regex.test(run.text) && next(regex.lastIndex);
  };
}

function repeated(body: Matcher, token: string): Matcher {
  const isLazy = token.length > 1 && token.endsWith('?');
  const [from, to = from] = (REPEATS[token[0]] ?? token.slice(1, token.indexOf('}'))).split(',');
  const [least, most] = [Number(from), Number(to || Infinity)];
  return (run, start, next) => {
    function after(count: number, at: number): boolean {
      step(run);
      const again = (): boolean =>
        count < most && body(run, at, (end) => (end !== at || count < least) && after(count + 1, end));
      if (count < least) return again();
      return isLazy ? next(at) || again() : again() || next(at);
    }
    return after(0, start);
  };
}

function grouped(body: Matcher, opening: string): Matcher {
  if (opening === '(?:') return body;
  const name = /<(\w+)>/.exec(opening)?.[1];
  if (name !== undefined) {
    return (run, at, next) =>
      body(run, at, (end) => {
        const before = run.groups.get(name);
        run.groups.set(name, run.text.slice(at, end));
        if (next(end)) return true;
        run.groups.set(name, before);
        return false;
      });
  }
  function isBehind(run: Run, at: number): boolean {
    for (let start = at; start >= 0; start--) if (body(run, start, (end) => end === at)) return true;
    return false;
  }
  return (run, at, next) =>
    (opening.includes('<') ? isBehind(run, at) : body(run, at, () => true)) === opening.endsWith('=') && next(at);
}

/** `tokens` has the next one last. */
function atom(tokens: string[]): Matcher {
  let token = tokens.pop() as string;
  if (token.startsWith('(')) return grouped(alternatives(tokens), token);
  if (token.startsWith('\\k')) {
    return (run, at, next) => {
      const taken = run.groups.get(token.slice(3, -1)) ?? '';
      return run.text.startsWith(taken, at) && next(at + taken.length);
    };
  }
  for (let depth = Number(token === '['); depth > 0; token += tokens.pop()) {
    depth += Number(tokens.at(-1) === '[') - Number(tokens.at(-1) === ']');
  }
  return single(token);
}

/** Up to the end, or through the bracket that closes them. */
function alternatives(tokens: string[]): Matcher {
  const options: Matcher[][] = [[]];
  while (tokens.length > 0 && tokens.at(-1) !== ')') {
    if (tokens.at(-1) === '|') {
      tokens.pop();
      options.push([]);
    } else {
      const body = atom(tokens);
      const isRepeated = /^[*+?{]/.test(tokens.at(-1) ?? '');
      options[options.length - 1].push(isRepeated ? repeated(body, tokens.pop() as string) : body);
    }
  }
  tokens.pop();
  return (run, start, next) =>
    options.some((terms) => {
      step(run);
      const from = (index: number, at: number): boolean =>
        index === terms.length ? next(at) : terms[index](run, at, (end) => from(index + 1, end));
      return from(0, start);
    });
}

const matchers = new WeakMap<RegExp, Matcher>();

/** Whether it matches from the start of the text. One that takes too many steps, or too deep a stack, does not. */
export function matchesBounded(regex: RegExp, text: string): boolean {
  try {
    const matcher = matchers.get(regex) ?? alternatives((regex.source.match(TOKEN) ?? []).toReversed());
    matchers.set(regex, matcher);
    return matcher({ text, groups: new Map(), steps: 0 }, 0, () => true);
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}
