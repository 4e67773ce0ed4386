import { encodeMessage } from '../../src/protocol/wire.ts';
import { MemoryPacks } from '../../src/server/testing/memory-packs.ts';
import { openServer } from '../../src/server/testing/visit.ts';
import { initHash } from '../../src/zpak/hash.ts';
import { medians, ms, report } from './figures.ts';

const ROUNDS = 7;
const TICKS = 5;
const MOST_RATIO = 12;

const numbered = (count: number, line: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');

/** Each tick, every display is moved, and is then sought by its own tag and given a new transformation. */
async function tickOf(count: number): Promise<() => Promise<number>> {
  const rig = {
    'data/minecraft/tags/function/tick.json': { values: ['rig:tick'] },
    'data/rig/function/make.mcfunction': numbered(
      count,
      (at) => `summon item_display 0 0 0 {Tags:[bone,bone${at}],item:{id:stick}}`,
    ),
    'data/rig/function/tick.mcfunction': [
      'execute store result storage rig:frame y float 0.001 run time query gametime',
      'execute as @e[tag=bone] at @s run tp @s ~0.01 ~ ~',
      numbered(
        count,
        (at) =>
          `data modify entity @n[type=item_display,tag=bone${at}] transformation.translation[1] set from storage rig:frame y`,
      ),
    ].join('\n'),
  };
  const server = await openServer(undefined, { packs: new MemoryPacks({ rig }) });
  server.join({ name: 'Bench', permission: 0, send: encodeMessage });
  await server.run('function rig:make');
  return async () => {
    const start = performance.now();
    for (let tick = 0; tick < TICKS; tick++) server.tick();
    return (performance.now() - start) / TICKS;
  };
}

/** Prints how a server's tick, with its message, grows with the displays that move. True if that is near linear. */
export async function benchRigs(): Promise<boolean> {
  await initHash();
  const [few, many] = await medians(ROUNDS, await tickOf(200), await tickOf(2000));
  return report(
    `A server's tick with 2,000 moving displays: ${ms(many)}, ${(many / few).toFixed(1)} times one with 200`,
    `at most ${MOST_RATIO}`,
    many <= MOST_RATIO * few,
  );
}
