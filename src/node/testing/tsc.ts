import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { writeTree } from './scratch.ts';

export const tsc = (...args) => spawnSync(resolve('node_modules/.bin/tsc'), args, { encoding: 'utf8' }).stdout;

/** What the real compiler says about `source`, as a file in `root`. */
export function compileErrors(root, source) {
  const compilerOptions = { noEmit: true, target: 'ES2022', lib: ['ES2022'], types: [] };
  writeTree(root, { 'use.ts': source, 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['use.ts'] }) });
  return tsc('-p', root);
}
