#!/usr/bin/env node
import { runProgram } from './program.ts';
import { COMMANDS } from './zpack/commands.ts';

const program = { name: 'zpack', summary: 'Make and read .zpak archives.', commands: COMMANDS };
process.exitCode = await runProgram(program, process.argv.slice(2));
