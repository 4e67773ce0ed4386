import { expect, test } from 'vitest';
import { stackOf } from '../../core/item-stack.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { filesOf, isAlike } from './elements.ts';
import { drawStack } from './stacks.ts';
import { outline, painted } from './testing/painted.ts';

const text = (component, options?, era?) =>
  painted((painter) => painter.text(painter.line(component), 0, 0, options), era);
const glyphs = ({ elements }) =>
  elements[0].quads.map(
    ({ ink, corners: [x, y], z, color }) => `${ink.name ?? '_'} ${x},${y},${z} ${color.toString(16)}`,
  );

test('a shadow is a quad of its own at a quarter of the colour, in the order and at the z of its era', () => {
  expect([34, 46, 63].map((format) => glyphs(text('§eab', {}, { format })))).toEqual([
    ['a 1,1,0 ff3f3f15', 'b 7,1,0 ff3f3f15', 'a 0,0,0.03 ffffff55', 'b 6,0,0.03 ffffff55'],
    ['a 1,1,0 ff3f3f15', 'a 0,0,0.03 ffffff55', 'b 7,1,0 ff3f3f15', 'b 6,0,0.03 ffffff55'],
    ['a 1,1,0 ff3f3f15', 'a 0,0,0 ffffff55', 'b 7,1,0 ff3f3f15', 'b 6,0,0 ffffff55'],
  ]);
});

test('a shadow may have its own colour, or none', () => {
  const parts = ['', { text: 'b', shadow_color: 0 }, { text: 'c', shadow_color: [1, 0, 0, 1] }];
  expect(glyphs(text(parts))).toEqual(['b 0,0,0.03 ffffffff', 'c 7,1,0 ffff0000', 'c 6,0,0.03 ffffffff']);
});

test('bold draws twice, an underline comes last, and nothing follows an infinite advance', () => {
  const drawn = glyphs(text('§l§na§r∞b', { shadow: false }));
  expect(drawn).toEqual(['a 0,0,0 ffffffff', 'a 1,0,0 ffffffff', '∞ 7,0,0 ffffffff', '_ -1,8,0.01 ffffffff']);
});

test('corners go down the left side and up the right, and italics lean', () => {
  const [upright, leaning] = ['a', '§oa'].map((each) => text(each, { shadow: false }).elements[0].quads[0].corners);
  expect(upright).toEqual([0, 0, 0, 8, 5, 8, 5, 0]);
  expect(leaning).toEqual([1, 0, -1, 8, 4, 8, 6, 0]);
});

test('only scrambled text asks for the time, and changes with it', () => {
  expect(['a', '§ka'].map((each) => text(each).timed)).toEqual([false, true]);
  expect(glyphs(text('§kaaa', {}, { now: 50 }))).not.toEqual(glyphs(text('§kaaa')));
});

test('parts come in order, each at the z of its era', () => {
  const draw = (painter) => {
    painter.part('title', () => painter.fill(1, 0, 0, 9, 9));
    painter.part('hotbar', () => {
      drawStack(painter, stackOf('apple', 2), 0, 0);
      drawStack(painter, stackOf('apple'), 40, 0);
    });
  };
  const depths = (format) => painted(draw, { format }).elements.map(({ kind, z }) => `${kind} ${z}`);
  expect(depths(15)).toEqual(['figure 150', 'text 200', 'figure 150', 'fill 0']);
  expect(depths(34)).toEqual(['figure 550', 'text 600', 'figure 550', 'fill 2400']);
  expect(depths(64)).toEqual(['figure 1', 'figure 1', 'text 2', 'fill 3']);
  expect(depths(84)).toEqual(['figure 0', 'figure 0', 'text 0', 'fill 0']);
});

test('an oversized item has a box about its slot that holds it', () => {
  const drawn = ['big', 'apple'].flatMap((id) => outline(painted((painter) => painter.item(stackOf(id), 20, 30))));
  expect(drawn).toEqual(['big 4,14 48×48', 'apple 20,30 16×16']);
});

test('a sheet is cut by its nominal size, and a sprite is cropped in place', () => {
  const { elements } = painted((painter) => {
    painter.sheet('my:textures/gui/a.png', [1, 2, 128, 64], 128, 64, { nominal: [512, 256] });
    painter.sprite('my:flame', 10, 10, 16, 16, { crop: { top: 12 } });
  });
  expect(elements.map(({ quads }) => quads)).toEqual([
    [{ corners: [1, 2, 1, 66, 129, 66, 129, 2], uvs: [0.25, 0.25, 0.25, 0.5, 0.5, 0.5, 0.5, 0.25] }],
    [{ corners: [10, 22, 10, 26, 26, 26, 26, 22], uvs: [0, 0.75, 0, 1, 1, 1, 1, 0.75] }],
  ]);
});

test('moves, clips and fades nest', () => {
  const picture = painted((painter) =>
    painter.moved({ x: 10, y: 10, scale: 2 }, () =>
      painter.clipped([0, 0, 5, 5], () => {
        painter.faded(0.5, () => painter.fill([0xff000000, 0x80ffffff], 2, 2, 9, 9));
        painter.clipped([6, 0, 5, 5], () => painter.fill(1, 0, 0, 9, 9));
      }),
    ),
  );
  expect(outline(picture)).toEqual(['fill 14,14 6×6']);
  expect(picture.elements[0].colors).toEqual([0x7f000000, 0x40ffffff]);
});

test('each element names its files', () => {
  const { elements } = painted((painter) => {
    painter.sprite('my:a', 0, 0, 1, 1);
    painter.sheet('my:textures/gui/b.png', [0, 0, 1, 1]);
    painter.text(painter.line('ab'), 0, 0);
    painter.item(stackOf('apple'), 0, 0);
  });
  const atlases = { 'minecraft:gui': { recipes: LayeredMap.of(new Map([['my:a', 'my:textures/other.png']])) } };
  expect(elements.flatMap((element) => filesOf(element, atlases))).toEqual([
    'my:textures/other.png',
    'my:textures/gui/b.png',
    'my:textures/font/a.png',
    'my:textures/thing.png',
  ]);
});

test('two paintings are alike unless something differs', () => {
  expect(['ab', 'ac', 'abc', '§cab'].map((each) => isAlike(text('ab'), text(each)))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
