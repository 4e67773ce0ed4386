#!/usr/bin/env node
import { type Command, runProgram } from './program.ts';

const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  play: async () => (await import('./restitch/play.ts')).playCommand,
  check: async () => (await import('./restitch/check.ts')).checkCommand,
  coverage: async () => (await import('./restitch/coverage.ts')).coverageCommand,
  diff: async () => (await import('./restitch/diff.ts')).diffCommand,
  export: async () => (await import('./restitch/export.ts')).exportCommand,
  render: async () => (await import('./restitch/render.ts')).renderCommand,
  server: async () => (await import('./restitch/server.ts')).serverCommand,
  upgrade: async () => (await import('./restitch/upgrade.ts')).upgradeCommand,
};

const args = process.argv.slice(2);
// Only the help needs the code of them all.
const names = Object.hasOwn(COMMANDS, args[0]) ? [args[0]] : Object.keys(COMMANDS);
const commands = Object.fromEntries(await Promise.all(names.map(async (name) => [name, await COMMANDS[name]()])));

process.exitCode = await runProgram(
  { name: 'restitch', summary: 'Try resource packs in a world that reloads them.', commands },
  args,
);
