import { expect, test } from 'vitest';
import { blockSound, firstHeard } from '../../../src/assets/sounds/block-sounds.ts';
import { soundsListener } from '../../../src/assets/sounds/listener.ts';
import { soundTasks } from '../../../src/assets/sounds/tasks.ts';
import { author } from '../../../src/assets/testing/author.ts';
import { BLOCKS } from '../../../src/core/blocks/registry.ts';
import { oggFault } from '../../../src/formats/ogg.ts';
import { initHash } from '../../../src/zpak/hash.ts';
import { files } from './sounds.ts';

await initHash();
const { 'assets/minecraft/sounds.json': definitions, ...oggs } = files();

test('the sounds are Ogg Vorbis, all different, and under 400 KiB together', () => {
  const all = Object.values(oggs);
  expect(all.flatMap((bytes) => oggFault(bytes) ?? [])).toEqual([]);
  expect(new Set(all.map((bytes) => bytes.toString('base64'))).size).toBe(all.length);
  expect(Buffer.concat(all).length).toBeLessThan(400 * 1024);
});

test('they load with no problem, and every block has a sound for all that is done to it', async () => {
  const vanilla = { ...oggs, 'sounds.json': JSON.stringify(definitions) };
  const { value, problems } = await author([soundsListener], soundTasks).save({ vanilla });
  const silent = BLOCKS.flatMap(({ path, defaultState }) =>
    ['step', 'break', 'place', ...(/door$|_gate$|^lever$/.test(path) ? ['use'] : [])]
      .filter((action) => !firstHeard(value, blockSound(defaultState, action).events))
      .map((action) => `${path} ${action}`),
  );
  expect([problems, silent]).toEqual([[], []]);
});

test.each([
  ['is WAV', () => Buffer.from('RIFF....WAVE')],
  ['is MP3', () => Buffer.from('ID3...')],
  ['is empty', () => Buffer.alloc(0)],
  ['is not Ogg Vorbis', (ogg) => ogg.subarray(0, 20)],
  ['is Ogg Opus', (ogg) => Buffer.from(ogg).fill('OpusHead', 28, 36)],
  ['has 6 channels', (ogg) => Buffer.from(ogg).fill(6, 39, 40)],
])('the same check refuses a file that %s', (cause, spoil) => {
  expect(oggFault(spoil(Object.values(oggs)[0])).message).toContain(cause);
});
