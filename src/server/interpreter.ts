import type { Command } from '../commands/command.ts';
import type { CompileCommand, CompileScope } from '../data/functions/function.ts';

// All that parses and runs commands. It is a twelfth of the page's script, and a world without data packs opens without it.

type Interpreter = typeof import('./commands/run.ts');

let loaded: Interpreter | undefined;

export function interpreterIfLoaded(): Interpreter | undefined {
  return loaded;
}

export async function loadInterpreter(): Promise<Interpreter> {
  loaded ??= await import('./commands/run.ts');
  return loaded;
}

export async function compiler(isBaseAlone: boolean): Promise<CompileCommand<Command>> {
  return isBaseAlone && !loaded ? compileAtFirstUse : (await loadInterpreter()).compileCommand;
}

/** For a line of the base, which is trusted. Only the interpreter looks into a command, so it is there by then. */
function compileAtFirstUse(text: string, scope: CompileScope): Command {
  let command: Command | undefined;
  return {
    remarks: [],
    get steps() {
      command ??= (loaded as Interpreter).compileCommand(text, scope);
      return command.steps;
    },
  };
}
