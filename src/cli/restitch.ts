#!/usr/bin/env node
import { runProgram } from './program.ts';
import { playCommand } from './restitch/play.ts';

process.exitCode = await runProgram(
  { name: 'restitch', summary: 'Try resource packs in a world that reloads them.', commands: { play: playCommand } },
  process.argv.slice(2),
);
