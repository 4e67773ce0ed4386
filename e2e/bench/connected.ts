import { levelListener } from '../../src/assets/level/listener.ts';
import { assetTasks } from '../../src/assets/listeners.ts';
import { loadAssets } from '../../src/cli/restitch/check/load-assets.ts';
import { gameFor, openPacks } from '../../src/cli/restitch/check/open-packs.ts';
import { blockOf } from '../../src/core/blocks/registry.ts';
import { FLAGS, FULL_CUBE } from '../../src/core/blocks/traits.ts';
import { initPngInNode } from '../../src/formats/png/testing/init-png.ts';
import { inlineRunner } from '../../src/reload/tasks.ts';
import { Level } from '../../src/render/level/level.ts';
import { Looks } from '../../src/render/level/looks.ts';
import { meshTasks } from '../../src/render/mesh/tasks.ts';
import { ClientWorld } from '../../src/world/client-world.ts';
import { lightChunk } from '../../src/world/light.ts';
import { generateChunk } from '../../src/world/terrain/generate.ts';
import { DEFAULT_SEED } from '../../src/world/terrain/spawn.ts';
import { mcmeta, solid, writeFolder } from '../support/packs.ts';
import { medians, ms, report } from './figures.ts';

const RULES = 200;
/** In chunks: a view distance of 8, and the rim that it needs. */
const REACH = 9;
const ROUNDS = 7;
const CTM = 'assets/minecraft/optifine/ctm';
/** It makes up to four quads of one, and packs use it on ores. */
const COMPACT = 'method=ctm_compact\ntiles=0-4';
const REPLACING = [
  'method=ctm\ntiles=0-46',
  'method=random\ntiles=0-7',
  'method=repeat\nwidth=4\nheight=4\ntiles=0-15',
  'method=horizontal+vertical\ntiles=0-6',
];

function terrain() {
  const world = new ClientWorld();
  for (let at = 0; at < (2 * REACH + 1) ** 2; at++) {
    const chunk = generateChunk(DEFAULT_SEED, (at % (2 * REACH + 1)) - REACH, Math.floor(at / (2 * REACH + 1)) - REACH);
    world.add(chunk);
    lightChunk(world, chunk);
  }
  return world;
}

/** Every whole block of the terrain has its sprites replaced. The other rules lay overlays on those, or wait for a biome. */
function rulesFor(world) {
  const sections = [...world.chunks()].flatMap((chunk) => chunk.sections);
  const states = new Set(
    sections.flatMap(({ states }) => (typeof states === 'number' ? states : [...new Set(states)])),
  );
  const blocks = [
    ...new Set([...states].filter((state) => FLAGS[state] & FULL_CUBE).map((state) => blockOf(state).path)),
  ];
  const files = { 'pack.mcmeta': mcmeta() };
  for (let tile = 0; tile < 47; tile++) files[`${CTM}/${tile}.png`] = solid('#808080');
  for (let at = 0; at < RULES; at++) {
    const round = Math.floor(at / blocks.length);
    const block = blocks[at % blocks.length];
    const keys = [
      `weight=-1\n${block.endsWith('_ore') ? COMPACT : REPLACING[at % REPLACING.length]}`,
      'method=overlay_fixed\ntiles=0\nbiomes=snowy_taiga',
      `method=overlay\ntiles=0-16\nconnectBlocks=${blocks[(at + round) % blocks.length]}`,
    ][Math.min(round, 2)];
    files[`${CTM}/${at}.properties`] = `matchBlocks=${block}\n${keys}`;
  }
  return files;
}

/** The CPU time of both threads' shares, with each job's way to its worker. */
function meshing(world, assets) {
  return async () => {
    const start = process.cpuUsage();
    let turns = Promise.resolve();
    function run(_, job, { transfer }) {
      const sent = structuredClone(job, { transfer });
      turns = turns.then(() => meshTasks.meshSections(sent, { transfer() {} }));
      return turns;
    }
    const level = new Level(world, new Looks(assets), {
      runner: { run },
      upload: () => ({ dispose() {} }),
      carryOver() {},
    });
    level.focusOn([0, 4, 0], REACH - 1);
    while (level.pending > 0) await turns.then(() => level.update(Infinity));
    level.dispose();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  };
}

/** Meshes the generated terrain with connected-texture rules, and without. */
export async function benchConnected(jar: string, scratch: string): Promise<boolean> {
  await initPngInNode();
  const world = terrain();
  async function assetsWith(name, files) {
    const packs = await openPacks([writeFolder(`${scratch}/${name}`, files)]);
    const { game, version } = await gameFor(packs, { base: jar }, undefined);
    const stack = { base: { version, stacked: { id: 'vanilla', layers: [{ files: game.files }] } }, packs, version };
    const { generation } = await loadAssets(stack, inlineRunner(assetTasks));
    return generation.valueOf(levelListener);
  }
  const [plain, ruled] = [
    await assetsWith('plain', { 'pack.mcmeta': mcmeta() }),
    await assetsWith('ruled', rulesFor(world)),
  ];
  const [without, within] = await medians(ROUNDS, meshing(world, plain), meshing(world, ruled));
  const figure = `Meshing with ${RULES} rules ${ms(within)} of CPU, with none ${ms(without)}: ${(within / without).toFixed(2)} times as long`;
  return report(figure, 'at most 1.5', within <= 1.5 * without);
}
