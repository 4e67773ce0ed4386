import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isBuild, openBuild } from '../../src/authoring/builds/open-build.ts';
import { printable } from '../../src/cli/terminal.ts';
import { FaultError } from '../../src/core/problem.ts';
import { blockIn } from '../../src/formats/builds/block-at.ts';
import { diskBuild } from '../../src/node/builds/disk-build.ts';

async function differences(build, { nonAir, blocks, dimension = 'minecraft:overworld' }) {
  const found = [];
  if (nonAir !== undefined && build.info.nonAir !== nonAir) found.push(`${build.info.nonAir} blocks, not ${nonAir}`);
  for (const [x, y, z, expected] of blocks) {
    const { chunk, faults } = await build.chunk(dimension, x >> 4, z >> 4);
    const state = blockIn(chunk, x, y, z);
    if (state !== expected) found.push(`${state} at ${x} ${y} ${z}, not ${expected}`);
    found.push(...faults.map(({ message }) => message));
  }
  return found;
}

/**
 * Whether each build in a folder gives what its `expected.json` has under its name: `{ nonAir?, dimension?, blocks: [[x,
 * y, z, state]] }`. One that is not listed there must be refused.
 */
export async function checkBuilds(directory) {
  const expected = new Map(Object.entries(JSON.parse(readFileSync(join(directory, 'expected.json'), 'utf8'))));
  let allAsExpected = true;
  for (const name of new Set([...expected.keys(), ...readdirSync(directory)])) {
    const input = await diskBuild(join(directory, name));
    const entry = expected.get(name);
    if (!entry && !(input && (await isBuild(input)))) continue;
    let [verdict, wrong] = ['as expected', []];
    try {
      const build = input && (await openBuild(input));
      wrong = !build
        ? ['there is no such file']
        : entry
          ? await differences(build, entry)
          : ['it opens, but is not listed'];
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      if (entry) wrong = [error.message];
      verdict = `refused. ${error.message}`;
    }
    console.log(printable(`${name}: ${wrong.length > 0 ? `WRONG: ${wrong.join('; ')}` : verdict}`));
    allAsExpected &&= wrong.length === 0;
  }
  return allAsExpected;
}
