import { expect, test } from 'vitest';
import { readScreen } from '../../authoring/scenes/read-screen.ts';
import { readStack, stackReaderFor } from './read-stack.ts';

test('slots hold items as /give takes them', () => {
  expect(readScreen('minecraft:anvil', { slots: { 2: 'stick[custom_name="A rod"] 3' } }, readStack)).toEqual({
    name: 'anvil',
    slots: { 2: { id: 'minecraft:stick', count: 3, components: { 'minecraft:custom_name': 'A rod' } } },
  });
});

test.each([
  ['chest', {}, /no screen 'chest'.*generic_9x3/],
  [undefined, {}, /name is a string/],
  ['anvil', null, /options are an object/],
  ['anvil', { title: { color: 'red' } }, /title is no text component/],
  ['anvil', { slots: 'stone' }, /slots holds items/],
  ['anvil', { slots: { 39: 'stone' } }, /no slot 39: it has 0 to 38/],
  ['anvil', { slots: { '-1': 'stone' } }, /no slot -1/],
  ['anvil', { slots: { 0: 5 } }, /Slot 0 needs an item/],
  ['anvil', { slots: { 1: 'ston' } }, /Slot 1: Unknown item 'minecraft:ston'/],
  ['anvil', { slots: { 1: 'stone 0' } }, /count from 1 to 99/],
])('the screen %s with %j is refused with the cause', (name, options, cause) => {
  expect(() => readScreen(name, options, readStack)).toThrow(cause);
});

test.each([
  [15, `stick{display:{Name:'{"text":"Rod"}'}}`],
  [15, 'stick[custom_name={text:"Rod"}]'],
  [46, `stick[custom_name='{"text":"Rod"}']`],
  [46, 'stick[custom_name={text:"Rod"}]'],
  [96, 'stick[custom_name={text:"Rod"}]'],
])('over a base of format %i, %s has its name', async (format, text) => {
  expect((await stackReaderFor(format))(text).components['minecraft:custom_name']).toEqual({ text: 'Rod' });
});

test('HideFlags hides the lines of its bits', async () => {
  expect((await stackReaderFor(15))('iron_sword{HideFlags:6}').components['minecraft:tooltip_display']).toEqual({
    hidden_components: ['attribute_modifiers', 'unbreakable'],
  });
});
