import { expect, test } from 'vitest';
import { UP } from '../core/direction.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { openServer, Visit } from './testing/visit.ts';

const visit = new Visit(await openServer(undefined, { packs: new MemoryPacks({}, { withBuiltIn: true }) }));
await visit.do('/tp @s 0.5 200 -3.5 0 0', '/setblock 0 199 0 stone');
await visit.look();

const block = [0, 200, 0];
const USE = { kind: 'use', hit: { block, face: UP, point: [0.5, 200.5, 0.5] }, sneaking: false };

async function openedBy(action) {
  const before = visit.log.length;
  await visit.act(action);
  return visit.log.slice(before).find(({ type }) => type === 'screen');
}

test('a sign opens on the side that faces the player, and keeps the rest when a line is typed', async () => {
  await visit.do(
    '/setblock 0 200 0 dark_oak_sign[rotation=0]{back_text:{color:"red",messages:[{text:"a",bold:true},"","",""]}}',
  );
  const edit = { kind: 'edit_sign', block, back: true, line: 1, text: '§cb' };
  expect((await visit.act(edit)).ok).toBe(true);
  expect(await openedBy(USE)).toMatchObject({
    name: 'sign',
    state: { wood: 'dark_oak', back: true, messages: [{ text: 'a', bold: true }, 'b', '', ''] },
  });
  expect((await visit.act({ ...edit, block: [0, 199, 0] })).ok).toBe(false);
  await visit.do('/data merge block 0 200 0 {is_waxed:1b}');
  expect([(await visit.act(edit)).ok, await openedBy(USE)]).toEqual([false, undefined]);
});

test("a lectern's book, a held book and a map open", async () => {
  await visit.do(
    '/setblock 0 200 0 lectern{Page:1,Book:{id:"written_book",components:{written_book_content:{pages:["a","b"]}}}}',
  );
  expect((await openedBy(USE)).state).toEqual({ pages: ['a', 'b'], page: 1 });
  await visit.do(
    '/item replace entity @s weapon.mainhand with written_book[written_book_content={title:"t",author:"a",pages:["c"]}]',
  );
  expect((await openedBy({ kind: 'use_item' })).state.pages).toEqual(['c']);
  await visit.do(
    '/item replace entity @s weapon.mainhand with filled_map[map_decorations={a:{type:"red_x",x:10,z:-20,rotation:180}}]',
  );
  expect((await openedBy({ kind: 'use_item' })).state.decorations).toMatchObject([
    { type: 'red_x', x: 20, y: -40, rotation: 8 },
    { type: 'player' },
  ]);
  await visit.do('/clear');
  expect(await openedBy({ kind: 'use_item' })).toBeUndefined();
});

test("the player is told the advancements' tree, and their progress in it", async () => {
  const gems = () => visit.heard.states.advancements.advancements.find(({ id }) => id.endsWith('gems'));
  expect(gems()).toMatchObject({ parent: 'restitch:homestead/root', frame: 'challenge', progress: [0, 3] });
  await visit.do('/give @s diamond');
  await visit.until(() => gems().progress[0] === 1);
});
