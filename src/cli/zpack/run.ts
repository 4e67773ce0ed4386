import { parseArgs } from 'node:util';
import { messageOf } from '../../core/problem.ts';
import { quote } from '../../zpak/errors.ts';
import { COMMANDS, type Command } from './commands.ts';
import { printable } from './terminal.ts';

function usage(name: string, command: Command): string {
  return ['zpack', name, ...command.operands, command.optionsUsage ?? ''].join(' ').trim();
}

function help(): string {
  const lines = [...COMMANDS].map(([name, command]) => `  ${usage(name, command).padEnd(34)}${command.summary}`);
  return `Make and read .zpak archives.\n\n${lines.join('\n')}\n\nPut -- before a name that starts with a dash.`;
}

async function dispatch([name, ...args]: string[]): Promise<void> {
  if (['help', '--help', '-h'].includes(name)) return console.log(help());
  const command = COMMANDS.get(name);
  if (!command) {
    const cause = name === undefined ? 'A command is needed' : `There is no command ${quote(name)}`;
    throw new Error(`${cause}. Use ${[...COMMANDS.keys()].join(', ')} or --help.`);
  }
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { ...command.options, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(`Usage: ${usage(name, command)}\n\n${command.summary}`);
  if (positionals.length !== command.operands.length || positionals.includes('')) {
    throw new Error(`Usage: ${usage(name, command)}`);
  }
  await command.run(positionals, values);
}

/** Node words a file error as "ENOENT: no such file or directory, open 'a'". */
function causeOf(error: unknown): string {
  return messageOf(error).replace(/^E[A-Z]+: (.+?), \w+ '(.*)'$/s, '$2: $1');
}

/** Resolves to the exit code. */
export async function run(args: string[]): Promise<number> {
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop listening at any time.
    if (error.code === 'EPIPE') process.exit(0);
    console.error(`zpack: ${error.message}`);
    process.exit(1);
  });
  try {
    await dispatch(args);
    return 0;
  } catch (error) {
    console.error(`zpack: ${printable(causeOf(error))}`);
    return 1;
  }
}
