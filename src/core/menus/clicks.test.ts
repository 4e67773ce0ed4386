import fc from 'fast-check';
import { expect, test } from 'vitest';
import { maxStackSize, stackOf } from '../item-stack.ts';
import { clicked } from './clicks.ts';
import { MENUS } from './menus.ts';

const stack = (text) => stackOf(`minecraft:${text.split(' ')[1]}`, Number.parseInt(text, 10));
const named = (each) => `${each.count} ${each.id.slice(10)}`;

/** `held` is by slot, with `hand` for the pointer. A click is 'way slot with'. */
function after(name, held, ...clicks) {
  const menu = MENUS[name];
  const at = (key) => (held[key] ? stack(held[key]) : null);
  const { slots, carried } = clicks.reduce(
    (contents, click) => {
      const [way, slot, other] = click.split(' ');
      return clicked(menu, contents, { way, slot: Number(slot), with: Number(other) });
    },
    { slots: menu.slots.map((_, slot) => at(slot)), carried: at('hand') },
  );
  return Object.fromEntries(
    Object.entries({ ...slots, hand: carried }).flatMap(([key, each]) => (each ? [[key, named(each)]] : [])),
  );
}

test.each([
  ['picks up', { 0: '5 dirt' }, 'left 0', { hand: '5 dirt' }],
  ['splits, taking the larger half', { 0: '5 dirt' }, 'right 0', { 0: '2 dirt', hand: '3 dirt' }],
  ['puts down one', { hand: '5 dirt' }, 'right 1', { 1: '1 dirt', hand: '4 dirt' }],
  ['tops up to the limit', { 0: '10 egg', hand: '10 egg' }, 'left 0', { 0: '16 egg', hand: '4 egg' }],
  ['exchanges unlike stacks', { 0: '1 egg', hand: '2 dirt' }, 'right 0', { 0: '2 dirt', hand: '1 egg' }],
  ['shifts to the end of the hotbar', { 0: '3 dirt' }, 'shift 0', { 40: '3 dirt' }],
  ['shifts onto like stacks first', { 3: '60 dirt', 9: '9 dirt' }, 'shift 9', { 0: '5 dirt', 3: '64 dirt' }],
  ['swaps with a hotbar slot', { 0: '3 dirt', 34: '1 egg' }, 'swap 0 2', { 0: '1 egg', 34: '3 dirt' }],
  ['clones a full stack', { 0: '1 egg' }, 'clone 0', { 0: '1 egg', hand: '16 egg' }],
])('a click in a hopper %s', (_, held, click, expected) => {
  expect(after('hopper', held, click)).toEqual(expected);
});

test('armour slots take one of what is worn there, and a result takes nothing', () => {
  expect(after('inventory', { hand: '2 dirt' }, 'left 5', 'left 0')).toEqual({ hand: '2 dirt' });
  expect(after('inventory', { hand: '2 carved_pumpkin' }, 'left 5')).toEqual({
    5: '1 carved_pumpkin',
    hand: '1 carved_pumpkin',
  });
  expect(after('inventory', { 9: '1 iron_boots', 10: '1 dirt' }, 'shift 9', 'shift 10')).toEqual({
    8: '1 iron_boots',
    36: '1 dirt',
  });
});

test('a choosy slot gets what it takes, and nothing else', () => {
  expect(after('enchantment', { 2: '5 lapis_lazuli', 3: '5 book' }, 'shift 2', 'shift 3')).toEqual({
    0: '1 book',
    1: '5 lapis_lazuli',
    3: '4 book',
  });
  expect(after('beacon', { hand: '2 dirt' }, 'left 0')).toEqual({ hand: '2 dirt' });
});

test('no run of clicks makes or loses an item, or overfills a slot', () => {
  const item = fc.option(fc.constantFrom('40 dirt', '1 dirt', '9 egg', '1 iron_boots', '1 saddle').map(stack), {
    freq: 2,
  });
  const click = fc.record({
    slot: fc.nat(50),
    way: fc.constantFrom('left', 'right', 'shift', 'swap'),
    with: fc.nat(40),
  });
  const all = ({ slots, carried }) => [...slots, carried].filter(Boolean);
  const totals = (contents) =>
    all(contents).reduce((sums, { id, count }) => Object.assign(sums, { [id]: (sums[id] ?? 0) + count }), {});
  const items = fc.array(item, { minLength: 90, maxLength: 90 });
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(MENUS)),
      items,
      fc.array(click, { size: 'medium' }),
      (menu, held, clicks) => {
        const before = { slots: held.slice(0, menu.slots.length), carried: null };
        const end = clicks.reduce((contents, each) => clicked(menu, contents, each), before);
        expect(totals(end)).toEqual(totals(before));
        expect(all(end).filter((each) => each.count > maxStackSize(each))).toEqual([]);
      },
    ),
  );
});
