import { expect, test } from 'vitest';
import { titleOf } from './screen-form.ts';

test.each([
  ['{"text": "\\uE001", "font": "my:menus", "bold": null}', { text: '\ue001', font: 'my:menus', bold: null }],
  [" {text:'\\uE001',color:white,italic:0b}\n", { text: '\ue001', color: 'white', italic: false }],
  ['["", {translate:"space.-8"}, "A"]', ['', { translate: 'space.-8' }, 'A']],
  ['[Shop] \\uE001', '[Shop] \ue001'],
  ['', undefined],
])('the title %j is read', (typed, title) => {
  expect(titleOf(typed)).toEqual(title);
});

test('a component that is cut short is refused', () => {
  expect(() => titleOf('{"text":')).toThrow();
});
