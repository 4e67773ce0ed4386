import { expect, test } from 'vitest';
import { flattenText, plainText } from './runs.ts';

const lookup = (key) => ({ greeting: 'Hello, %s!', twice: '%1$s%1$s' })[key];

test('a colour code clears the flags, and §r returns to the style of the component', () => {
  expect(flattenText({ text: '§lA§6B§OC§rD', color: 'red' }, lookup)).toEqual([
    { text: 'A', color: '#ff5555', bold: true },
    { text: 'B', color: '#ffaa00' },
    { text: 'C', color: '#ffaa00', italic: true },
    { text: 'D', color: '#ff5555' },
  ]);
});

test('unknown and cut-off codes vanish, and markup stays text', () => {
  expect(plainText('§z<b>é</b>\n§', lookup)).toBe('<b>é</b>\n');
});

test('a list inherits from its first element, but not from a code in it', () => {
  expect(flattenText([{ text: '§aA', bold: true }, 'B', { text: 'C', bold: false, color: '#abc' }], lookup)).toEqual([
    { text: 'A', color: '#55ff55' },
    { text: 'B', bold: true },
    { text: 'C', bold: false, color: '#000abc' },
  ]);
});

test('arguments keep their own style inside a translation', () => {
  expect(flattenText({ translate: 'greeting', italic: true, with: [{ text: 'you', bold: true }] }, lookup)).toEqual([
    { text: 'Hello, ', italic: true },
    { text: 'you', italic: true, bold: true },
    { text: '!', italic: true },
  ]);
});

test('an absent key shows its fallback, or else itself', () => {
  expect(plainText({ translate: 'gone', fallback: 'No. %s', with: [3] }, lookup)).toBe('No. 3');
  expect(plainText({ translate: 'gone' }, lookup)).toBe('gone');
});

test('translations that double at every level are cut short', () => {
  let bomb = 'x';
  for (let level = 0; level < 60; level++) bomb = { translate: 'twice', with: [bomb] };
  expect(plainText(bomb, lookup)).toMatch(/^x{1,4096}$/);
});
