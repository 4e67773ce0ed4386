import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ARGUMENTS, type ArgumentName } from '../commands/arguments.ts';
import { complete } from '../commands/complete.ts';
import { commandNodes } from '../commands/tree.ts';
import { seeded } from '../packs/testing/fuzz.ts';
import type { ServerMessage } from '../protocol/messages.ts';
import type { GameServer } from './game-server.ts';
import { WorldSave } from './saves/world-save.ts';
import { MemoryPacks } from './testing/memory-packs.ts';
import { MemoryStorage } from './testing/memory-storage.ts';
import { openServer, Visit } from './testing/visit.ts';

const NODES = commandNodes({});
const SAMPLES =
  `0|1|-1|0.5|2147483647|n|t:f|#t:f|~ ~ ~|^ ^ ^1|1 2 3|~ 400 ~|99999999999 0 0|~ ~|@s|@e|@e[type=pig,limit=1]|*|pig|item
  |stick[max_stack_size=1e9]|air|red_banner{patterns:1}|{}|[]|{type:1}|"é"|{score:{name:"@x"}}|{selector:"@e[",extra:[""]}|1..|hotbar.8
  |@n[type=!player]|item_display|Pos[0]|Rotation[]|Tags[-1]|transformation.scale[0]|a[{b:1b}].c|Item.count|[I;1]|{nbt:"{}",entity:"@e"}
  |{Passengers:[{id:item_display,HandItems:1,transformation:[1e300,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1e-40]}],text:{selector:"@s"}}
  |armor.head|{Rotation:[1e30,0],Tags:[1],equipment:{head:{id:"",count:-1}},Item:{id:stick}}|__proto__|constructor|"|[{`
    .split('|')
    .map((sample) => sample.trim());

function fitting(argument: string): string[] {
  const tree = { nodes: [{ next: [1] }, { argument, next: [2] }, { literal: 'on', next: [] }], ids: {} };
  const samples = SAMPLES.filter((sample) => complete(tree, `/${sample} `).suggestions.includes('on'));
  return [...samples, ...[...(ARGUMENTS[argument as ArgumentName].words ?? [])].slice(0, 5), 'n'];
}
const FITTING = new Map(Object.keys(ARGUMENTS).map((name) => [name, fitting(name)]));

/** A walk through the command tree, mostly with arguments that parse. */
const command = fc.array(fc.noBias(fc.nat()), { minLength: 16, maxLength: 16 }).map((choices) => {
  const words: string[] = [];
  let node = NODES[0];
  for (const choice of choices) {
    const { next } = node.redirect === undefined ? node : NODES[node.redirect];
    if (next.length === 0 || (node.ends && choice % 5 === 0)) break;
    node = NODES[next[(choice >> 3) % next.length]];
    const pool = (choice % 11 > 0 && FITTING.get(node.argument ?? '')) || SAMPLES;
    words.push(node.literal ?? pool[(choice >> 12) % pool.length]);
  }
  return words.join(' ');
});

async function open() {
  const storage = new MemoryStorage();
  const preset = { display: 'stone', settings: { layers: [] } };
  const packs = new MemoryPacks({
    t: { 'data/t/function/f.mcfunction': 'return 1', 'data/t/worldgen/flat_level_generator_preset/p.json': preset },
  });
  return { storage, server: await openServer(storage, { packs, newWorld: { preset: 't:p' } }) };
}

test('fuzz: no command makes the server fail, or leaves a save that does not open', async () => {
  let storage: MemoryStorage;
  let server: GameServer;
  let visit: Visit;
  let [tried, passed] = [0, 0];
  await fc.assert(
    fc.asyncProperty(command, async (text) => {
      // What commands leave behind would make a long run slower and slower.
      if (tried++ % 1500 === 0) {
        ({ storage, server } = await open());
        visit = new Visit(server);
      }
      await visit.run('scoreboard objectives add n dummy');
      const { ok, output } = await visit.run(text);
      server.tick();
      passed += Number(ok);
      expect(output.join()).not.toMatch(/server failed|undefined|NaN/);
      expect((await WorldSave.open(storage)).unsaved).toBeUndefined();
    }),
    seeded(1500),
  );
  expect(passed).toBeGreaterThan(100);
});

test('fuzz: nor does any message of a client', async () => {
  const { storage, server } = await open();
  const sent: ServerMessage[] = [];
  const session = server.join({ name: '__proto__', permission: 0, send: (message) => sent.push(message) });
  const index = fc.oneof({ arbitrary: fc.nat(9), weight: 9 }, { arbitrary: fc.anything(), weight: 1 });
  const block = fc.tuple(fc.nat(6), fc.integer({ min: -66, max: -60 }), fc.constant(17));
  const components = fc.dictionary(fc.constantFrom('minecraft:max_stack_size', 'minecraft:profile'), fc.anything());
  const action = fc.record({
    kind: fc.constantFrom(
      ...'break use select set_slot pick open_menu close_menu click_slot list_recipes chat model'.split(' '),
    ),
    name: fc.constantFrom('inventory', 'crafting'),
    way: fc.constantFrom('left', 'right', 'shift', 'swap', 'clone'),
    ...Object.fromEntries(['slot', 'with', 'id'].map((name) => [name, index])),
    block,
    hit: fc.record({ block, face: index, point: block }),
    sneaking: fc.boolean(),
    text: fc.string(),
    stack: fc.record({
      id: fc.constantFrom('minecraft:player_head', 'minecraft:oak_door', 'minecraft:air', 'a:b'),
      count: index,
      components,
    }),
  });
  const message = fc.oneof(
    { arbitrary: fc.record({ type: fc.constant('request'), id: index, action }), weight: 9 },
    { arbitrary: fc.anything(), weight: 1 },
  );
  await fc.assert(
    fc.asyncProperty(message, async (data) => {
      session.receive(data);
      await server.run('list');
      expect(JSON.stringify(sent.splice(0))).not.toContain('server failed');
      expect((await WorldSave.open(storage)).unsaved).toBeUndefined();
    }),
    seeded(1000),
  );
});
