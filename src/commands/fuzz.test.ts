import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LATEST_VERSION } from '../core/versions.ts';
import { seeded } from '../packs/testing/fuzz.ts';
import { describeSyntaxError, parseCommand } from './command.ts';
import { complete } from './complete.ts';
import { loadGrammar } from './load-grammar.ts';
import { CommandSyntaxError } from './reader.ts';
import { commandNodes } from './tree.ts';

const TYPED = { level: 2, grammar: await loadGrammar(LATEST_VERSION), isTyped: true };

const VALID = [
  'tp @e[type=!pig,distance=..5,scores={n=1..},limit=1,nbt={a:1b}] ~ ~.5 -2 facing ^ ^ ^1',
  'fill 0 0 0 ~1 ~1 ~1 chest[facing=north]{Items:[{id:"stone",count:1}]} replace #logs[axis=x]',
  'give @s stick[custom_model_data={floats:[1.5f]},!damage,custom_name="é\\u00e9"] 2',
  'execute as @a at @s if score @s n matches 1..2 store result score #x n run function t:f {a:[I;1,2]}',
  'tellraw @a [{text:"a",color:"#ff0000",extra:[{translate:"b",with:[1]}]},{selector:"@p"}]',
  "summon pig ~ ~ ~ {Rotation:[90f,0x1F],Tags:['a'],b:bool(1),c:[B;1b]}",
  'time set 0.5d',
];
const PIECES = [...' ~^@#!=,.:;-"\'\\[]{}()$01é', '..', '1e999', '\\u', '\\N{', '\ud800', '__proto__', 'run '];

/** A valid command in which a few stretches are cut out, or replaced. */
const command = fc
  .tuple(
    fc.constantFrom(...VALID),
    fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(4), fc.constantFrom('', ...PIECES)), { minLength: 1, maxLength: 4 }),
  )
  .map(([valid, edits]) =>
    edits.reduce((text, [place, length, piece]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + piece + text.slice(at + length);
    }, valid),
  );

test('any text gives a command or a complaint that says something', () => {
  for (const text of VALID) parseCommand(text, TYPED);
  const property = fc.property(command, (text) => {
    try {
      parseCommand(text, TYPED);
    } catch (error) {
      if (!(error instanceof CommandSyntaxError)) throw error;
      expect(describeSyntaxError(text, error)[0]).not.toMatch(/^$|undefined|NaN/);
    }
  });
  fc.assert(property, seeded(1500));
});

test('wherever typing stops, each suggestion goes on from what was typed, and is taken once it is chosen', () => {
  const tree = { nodes: commandNodes({}), ids: {} };
  let offered = 0;
  const property = fc.property(command, fc.noBias(fc.nat()), (whole, cut) => {
    const text = `/${whole.slice(0, cut % (whole.length + 1))}`;
    const { start, suggestions } = complete(tree, text);
    expect(text[start - 1]).toMatch(start === 1 ? '/' : /\s/);
    for (const word of suggestions) {
      expect(word).toContain(text.slice(start));
      // A selector may need options first, as in @e[limit=1].
      if (word.startsWith('@')) continue;
      expect(complete(tree, `${text.slice(0, start)}${word} `).start, word).toBeGreaterThan(start);
    }
    offered += suggestions.length;
  });
  fc.assert(property, seeded(1500));
  expect(offered).toBeGreaterThan(100);
});
