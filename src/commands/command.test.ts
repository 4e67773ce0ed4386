import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeSyntaxError, parseCommand } from './command.ts';
import { CommandSyntaxError } from './reader.ts';

function complaint(text: string): string[] | undefined {
  try {
    parseCommand(text);
    return undefined;
  } catch (error) {
    if (!(error instanceof CommandSyntaxError)) throw error;
    return describeSyntaxError(text, error);
  }
}

const exactly = (value: number) => ({ value, relative: false });
const offset = (value: number) => ({ value, relative: true });

test.each([
  ['/tp 1 2 -3.0', { targets: '@s', destination: { coordinates: [1.5, 2, -3].map(exactly) } }],
  ['teleport @p ~ ~.5 ~-2 90 ~', { targets: '@p', rotation: { yaw: exactly(90), pitch: offset(0) } }],
  ['/tp ^ ^ ^2', { destination: { local: true, coordinates: [0, 0, 2].map(offset) } }],
  ['/tp Ann', { targets: '@s', destination: 'Ann' }],
  ['/tp @a Ann', { targets: '@a', destination: 'Ann' }],
  ['  /time   set  0.5d \r\n', { how: 'set', ticks: 12_000 }],
  ['/time add 3s', { how: 'add', ticks: 60 }],
  ['/time set noon', { how: 'next', ticks: 6000 }],
  ['/gamerule minecraft:advance_time true', { rule: 'advance_time', value: true }],
  ['/setblock 1 2 3 minecraft:oak_log[ axis = x ] keep', { mode: 'keep', block: { given: new Map([['axis', 'x']]) } }],
  ['/fill 0 0 0 ~ ~ ~ air replace water hollow', { mode: 'hollow', filter: { block: { path: 'water' } } }],
])('reads %j', (text, meaning) => {
  expect(parseCommand(text)).toMatchObject(meaning);
});

test.each([
  ['/tpp 1', "Unknown command 'tpp'", '/tpp'],
  ['/constructor', "Unknown command 'constructor'", '/constructor'],
  ['/tp 1 2', 'Incomplete command: expected a coordinate for z', '/tp 1 2'],
  ['/tp 1 up 3', "Expected a coordinate for y, but found 'up'", '/tp 1 up'],
  ['/tp ^ ~ ^', 'Write all three coordinates with ^', '/tp ^ ~'],
  ['/tp @s 1 2 3 90', 'expected a pitch', '/tp @s 1 2 3 90'],
  ['/tp @e[type=pig] 1 2 3', 'Selector options', '/tp @e[type=pig]'],
  ['/time', 'expected set, add, query, pause or resume', '/time'],
  ['/time set -5', 'A time must be from 0', '/time set -5'],
  ['/gamerule advance_time yes', "Expected true or false, but found 'yes'", '/gamerule advance_time yes'],
  ['/setblock 1.5 2 3 stone', 'a whole number for x', '/setblock 1.5'],
  ['/setblock 1 2 3 stoen', "Unknown block 'stoen'", '/setblock 1 2 3 stoen'],
  ['/setblock 1 2 3 stone now', 'the end of the command, replace, keep', '/setblock 1 2 3 stone now'],
  ['/fill 100 100 100 101 101 101 oak_log[axis=w]', 'use x, y, z', '...100 100 100 101 101 101 oak_log[axis=w]'],
])('refuses %s', (text, cause, place) => {
  expect(complaint(text)).toEqual([expect.stringContaining(cause), `${place}<--[HERE]`]);
});

test('any text gives a command or a complaint that says something', () => {
  const words = '~ ^ 1 -2.5 1e9 @s @x [ ] stone stone[ { set replace facing é'.split(' ');
  const command = fc.tuple(fc.constantFrom('tp', 'fill', 'time', 'setblock', ''), fc.array(fc.constantFrom(...words)));
  fc.assert(
    fc.property(command, ([name, rest]) => {
      expect(complaint([name, ...rest].join(' '))?.[0] ?? 'parsed').not.toMatch(/^$|undefined|NaN/);
    }),
  );
});
