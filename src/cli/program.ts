import { type ParseArgsConfig, parseArgs } from 'node:util';
import { messageOf } from '../core/problem.ts';
import { printable } from './terminal.ts';

/** One that `mayBeBare` is true where it comes last, or before another option. */
type Option = NonNullable<ParseArgsConfig['options']>[string] & { readonly mayBeBare?: boolean };

export interface Command {
  /** One written like `[PACK...]` takes any number, and `PACK...` at least one. */
  readonly operands: readonly string[];
  readonly options?: Readonly<Record<string, Option>>;
  readonly optionsUsage?: string;
  readonly summary: string;
  /** The exit code when it cannot run, for a command whose 1 is a verdict. */
  readonly failureCode?: number;
  run(operands: string[], options: Readonly<Record<string, unknown>>): Promise<void>;
}

export interface Program {
  readonly name: string;
  readonly summary: string;
  readonly commands: Readonly<Record<string, Command>>;
}

function usage(program: Program, name: string): string {
  const { operands, optionsUsage = '' } = program.commands[name];
  return [program.name, name, ...operands, optionsUsage].join(' ').trim();
}

function help(program: Program): string {
  const lines = Object.entries(program.commands).map(
    ([name, { summary }]) => `  ${usage(program, name)}\n      ${summary}`,
  );
  return `${program.summary}\n\n${lines.join('\n')}\n\nPut -- before a name that starts with a dash.`;
}

function accepts({ operands }: Command, given: readonly string[]): boolean {
  const least = operands.filter((operand) => !operand.startsWith('[')).length;
  const most = operands.some((operand) => operand.includes('...')) ? Number.POSITIVE_INFINITY : operands.length;
  return given.length >= least && given.length <= most && !given.includes('');
}

async function dispatch(program: Program, [name, ...args]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(name)) return console.log(help(program));
  if (!Object.hasOwn(program.commands, name)) {
    const cause = name === undefined ? 'A command is needed' : `There is no command "${name}"`;
    throw new Error(`${cause}. Use ${Object.keys(program.commands).join(', ')} or --help.`);
  }
  const command = program.commands[name];
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const isBare = (arg: string, at: number): boolean =>
    at < end &&
    arg.startsWith('--') &&
    !!command.options?.[arg.slice(2)]?.mayBeBare &&
    (args[at + 1] ?? '-').startsWith('-');
  const bare = Object.fromEntries(args.filter(isBare).map((arg) => [arg.slice(2), true]));
  const { values, positionals } = parseArgs({
    args: args.filter((arg, at) => !isBare(arg, at)),
    allowPositionals: true,
    options: { ...command.options, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(`Usage: ${usage(program, name)}\n\n${command.summary}`);
  if (!accepts(command, positionals)) {
    const greedy = Object.keys(values).find((option) => command.options?.[option]?.mayBeBare);
    const hint = greedy && positionals.length === 0 ? `A bare --${greedy} goes after the other names. ` : '';
    throw new Error(`${hint}Usage: ${usage(program, name)}`);
  }
  await command.run(positionals, { ...values, ...bare });
}

/** Node words a file error as "ENOENT: no such file or directory, open 'a'". */
function causeOf(error: unknown): string {
  return messageOf(error).replace(/^E[A-Z]+: (.+?), \w+ '(.*)'$/s, '$2: $1');
}

/** Resolves to the exit code. A command that ran may have set one. */
export async function runProgram(program: Program, args: string[]): Promise<number> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop listening at any time.
    if (error.code === 'EPIPE') process.exit();
    console.error(`${program.name}: ${error.message}`);
    process.exit(1);
  });
  try {
    await dispatch(program, args);
    return Number(process.exitCode ?? 0);
  } catch (error) {
    console.error(`${program.name}: ${printable(causeOf(error))}`);
    return program.commands[args[0]]?.failureCode ?? 1;
  }
}
