import { join } from 'node:path';
import { filesIn } from '../src/server/testing/files-in.ts';
import { expect, test } from './support/fixtures.ts';
import { writeZip } from './support/packs.ts';

const FILES = filesIn(join(import.meta.dirname, 'rig'));

test.use({ viewport: { width: 320, height: 240 } });

test('a dropped rig plays, and goes on after a refresh', async ({ game, site, temp }) => {
  const said = async (command) => (await game.call('command', command)).output.join();
  const turn = () => said('/data get entity @n[nbt={data:{quarter:0}}] transformation.left_rotation');
  const turns = async () => expect.poll(turn).not.toBe(await turn());
  await game.drop(writeZip(temp('rig.zip'), FILES));
  await game.run('/reload');
  await expect.poll(() => said('/scoreboard objectives list')).toContain('mill');
  await game.run('/execute positioned ~ ~ ~-5 run function mill:summon', '/function mill:turn');
  await turns();
  await game.open(site);
  await turns();
  await game.run('/execute store result storage test:rig bones int 1 if entity @e[tag=!mill,type=!player]');
  expect(await said('/data get storage test:rig bones')).toContain(': 12');
  expect(await said('/execute as @n[tag=mill.door] on vehicle if entity @s[tag=mill]')).toContain('passed');
});
