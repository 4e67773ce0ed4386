import { describe, expect, test } from 'vitest';
import { initHash } from '../../zpak/hash.ts';
import { author, outlineOf } from '../testing/author.ts';
import { pickSound } from './events.ts';
import { soundsListener } from './listener.ts';
import { oggHeader } from './testing/ogg-header.ts';

await initHash();

const MONO = oggHeader();
const OGGS = { 'sounds/a.ogg': MONO, 'sounds/b.ogg': MONO, 'sounds/c.ogg': MONO };
const refer = (name, more = {}) => ({ name, type: 'event', ...more });
const sounds = (events) => ({ 'sounds.json': typeof events === 'string' ? events : JSON.stringify(events, null, 1) });
const packs = () => author([soundsListener]);
const load = (mine, base = {}) => packs().save({ vanilla: { ...OGGS, ...sounds(base) }, mine: sounds(mine) });
const names = (value, id = 'minecraft:e') => value.get(id)?.entries.map(({ name }) => name.replace('minecraft:', ''));

/** How often each file is chosen by 120 evenly spread numbers. */
function shares(value) {
  const counts = {};
  for (let at = 0; at < 120; at++) {
    const name = pickSound(value, 'minecraft:e', () => (at + 0.5) / 120).file.path.at(-5);
    counts[name] = (counts[name] ?? 0) + 1;
  }
  return counts;
}

describe('merging', () => {
  const base = { e: { subtitle: 'low', sounds: ['a'] } };

  test.each([
    [{ subtitle: 'high', sounds: ['b'] }, ['a', 'b'], 'low'],
    [{ replace: true, subtitle: 'high', sounds: ['b'] }, ['b'], 'high'],
    [{ replace: 'true', subtitle: 7, sounds: ['b'] }, ['b'], '7'],
    [{ replace: 1, sounds: ['b'] }, ['a', 'b'], 'low'],
    [{ replace: true }, [], undefined],
  ])('%j over a lower pack', async (event, expected, subtitle) => {
    const { value, problems } = await load({ e: event }, base);
    expect([names(value), value.get('minecraft:e').subtitle, problems]).toEqual([expected, subtitle, []]);
  });

  test("an event takes the file's namespace, but a bare sound name means minecraft", async () => {
    const { value, problems } = await packs().save({
      vanilla: OGGS,
      mine: {
        'assets/mine/sounds.json':
          '{"e": {"sounds": ["a", "mine:own",\n"own",\n"mine:sounds/own.ogg",\n"mine:none",\n"none"]}}',
        'assets/mine/sounds/own.ogg': MONO,
      },
    });
    expect([value.ids(), names(value, 'mine:e')]).toEqual([['mine:e'], ['a', 'mine:own']]);
    expect(
      problems.map(({ severity, line, message }) => [severity, line, message.includes('Write "mine:own"')]),
    ).toEqual([
      ['error', 2, true],
      ['error', 3, true],
      ['error', 4, false],
      ['warning', 5, false],
    ]);
  });

  test.each([
    ['text after the root', '{"e": {"sounds": ["b"]}}}'],
    ['a BOM and CRLF', '\ufeff{\r\n"e": {"sounds": ["b"], "note": "é"}\r\n}\r\n'],
  ])('%s is accepted', async (_, text) => {
    const { value, problems } = await load(text, base);
    expect([names(value), problems]).toEqual([['a', 'b'], []]);
  });

  test.each([
    '{"name": "b", "volume": 0}',
    '{"name": "b", "pitch": -1}',
    '{"name": "b", "weight": 0.5}',
    '{"name": "b", "weight": "8"}',
    '{"name": "b", "type": "sound"}',
    '{"name": "b", "stream": []}',
    '{"volume": 1}',
    '"Loud"',
    'null',
  ])('the entry %s rejects its whole file', async (entry) => {
    const { value, problems } = await load(`{"e": {"sounds": ["b"]},\n"f": {"sounds": [\n${entry}]}}`, base);
    expect([names(value), problems.map(outlineOf)]).toEqual([['a'], ['error sound/invalid mine sounds.json:3']]);
  });

  test.each([
    ['{\n"mine:e": {}}', 'error sound/invalid mine sounds.json:2'],
    ['{\n// note\n"e": {"sounds": ["b"]}}', 'error json/comment mine sounds.json:2'],
    ['{"e": {"sounds": ["b"]},\n"e": {"sounds": []}}', 'warning sound/repeated-event mine sounds.json:2'],
  ])('%j adds nothing', async (text, problem) => {
    const { value, problems } = await load(text, base);
    expect([names(value), problems.map(outlineOf)]).toEqual([['a'], [problem]]);
  });
});

describe('choosing', () => {
  test('follows the weights, truncated, of the files that exist', async () => {
    const { value } = await load({ e: { sounds: ['a', { name: 'b', weight: 2.9 }, { name: 'none', weight: 50 }] } });
    expect(shares(value)).toEqual({ a: 40, b: 80 });
  });

  test("a reference weighs its target's total, and nothing if that is absent", async () => {
    const { value, problems } = await load({
      e: { sounds: [refer('none', { weight: 9 }), 'a', refer('f', { weight: 100 })] },
      f: { sounds: [{ name: 'b', weight: 3 }] },
    });
    expect(shares(value)).toEqual({ a: 30, b: 90 });
    expect(problems.map(outlineOf)).toEqual(['warning sound/missing-event mine sounds.json:4']);
  });

  test('references multiply volume and pitch', async () => {
    const { value } = await load({
      e: { sounds: [refer('f', { volume: 0.5, pitch: 2 })] },
      f: { sounds: [{ name: 'a', volume: 0.5, pitch: 0.75, attenuation_distance: 40 }] },
    });
    expect(pickSound(value, 'minecraft:e', () => 0)).toMatchObject({
      volume: 0.25,
      pitch: 1.5,
      attenuationDistance: 40,
    });
  });

  test('a cycle is cut, and blamed on the pack that closed it', async () => {
    const { value, problems } = await load({ e: { sounds: ['a', refer('f')] } }, { f: { sounds: [refer('e')] } });
    expect(shares(value)).toEqual({ a: 120 });
    expect(problems.map(outlineOf)).toEqual(['error sound/cycle mine sounds.json:5']);
    expect(problems[0].message).toContain('minecraft:f → minecraft:e → minecraft:f');
  });

  test('a long chain that leads back from every event is no slower than it is long', async () => {
    const chain = Array.from({ length: 60_000 }, (_, n) => [`e${n}`, { sounds: [refer(`e${n + 1}`), refer('e0')] }]);
    const { problems } = await load(JSON.stringify(Object.fromEntries(chain)));
    expect(problems[0].message).toMatch(/circle: minecraft:e0 → minecraft:e1 → .*e7 → …/);
  }, 30_000);

  test('two ways to one event are no cycle, and neither is a replaced reference', async () => {
    const events = { e: { sounds: [refer('f'), refer('f')] }, f: { replace: true, sounds: ['a'] } };
    const { value, problems } = await load(events, { f: { sounds: [refer('e')] } });
    expect([value.get('minecraft:e').weight, problems]).toEqual([2, []]);
  });

  test('a chain of thousands of references is followed to its end', async () => {
    const chain = Array.from({ length: 6000 }, (_, at) => [`e${at}`, { sounds: [refer(`e${at + 1}`)] }]);
    const { value } = await load({ ...Object.fromEntries(chain), e6000: { sounds: ['c'] } });
    expect(pickSound(value, 'minecraft:e0', () => 0).file.id).toBe('minecraft:sounds/c.ogg');
  });
});

test("the base's absent files are one info, even where a pack names them too", async () => {
  const { problems } = await load({ f: { sounds: ['x'] } }, { e: { sounds: ['a', 'x', 'y', 'z'] } });
  expect(problems.map(outlineOf)).toEqual(['info sound/absent-from-base vanilla sounds.json']);
  expect(problems[0].message).toContain('(3)');
});

describe('over a jar without sounds.json', () => {
  const judge = async (entries, resourceFormat) =>
    (await packs().save({ vanilla: OGGS, mine: sounds({ e: { sounds: entries } }) }, { resourceFormat })).problems.map(
      ({ severity, code, pack }) => `${severity} ${code} ${pack}`,
    );
  const NOTE = 'info sound/absent-from-base vanilla';

  test("the game's own files and events are right", async () => {
    expect(await judge(['mob/zombie/say1', 'minecraft:mob/zombie/say3', 'records/13'], 64)).toEqual([NOTE]);
    expect(await judge([refer('entity.zombie.ambient'), refer('music_disc.13')], 64)).toEqual([NOTE]);
  });

  test('a slip is still found', async () => {
    expect(await judge(['mob/zombie/say4'], 64)).toEqual(['warning sound/missing-file mine']);
    expect(await judge(['mine:mob/zombie/say1'], 64)).toEqual(['error sound/missing-file mine']);
    expect(await judge([refer('entity.zombie.ambiant')], 64)).toEqual(['warning sound/missing-event mine']);
  });

  test("names are those of the base's version", async () => {
    expect(await judge(['music/game/calm1'], 15)).toEqual([NOTE]);
    expect(await judge(['music/game/calm1'], 64)).toEqual(['warning sound/missing-file mine']);
    expect(await judge([refer('entity.creaking.ambient')], 34)).toEqual(['warning sound/missing-event mine']);
    expect(await judge([refer('entity.creaking.ambient')], 46)).toEqual([NOTE]);
  });
});

test('a reload reads only a changed sounds.json, never an Ogg, and equals a cold one', async () => {
  const { save, reload } = packs();
  const first = await save({ vanilla: { ...OGGS, ...sounds({ e: { sounds: ['a'] } }) }, mine: sounds({}) });
  expect(first.filesRead).toBe(2);
  expect((await save({ mine: { 'other.txt': '' } })).value).toBe(first.value);

  const steps = [
    [sounds({ e: { sounds: ['new'] } }), 1, ['vanilla'], 1],
    [{ 'sounds/new.ogg': MONO }, 1, ['vanilla', 'mine'], 0],
    [{ 'sounds/a.ogg': MONO }, 1, ['mine', 'mine'], 0],
  ];
  for (const [edit, ...expected] of steps) {
    const { value, filesRead, problems } = await save({ mine: edit });
    const event = value.get('minecraft:e');
    expect([filesRead, event.entries.map(({ file }) => file.pack), problems.length]).toEqual(expected);
    const cold = await reload({ cold: true });
    expect([cold.value.get('minecraft:e'), cold.problems]).toEqual([event, problems]);
  }
});

test("a pack's Ogg files are judged by their headers, and its stereo ones make one note", async () => {
  const { save } = packs();
  const stereo = oggHeader(2);
  const mine = {
    'sounds/cut.ogg': MONO.subarray(0, 36),
    'sounds/ding.ogg': 'ID3 and so on',
    'sounds/music/game/tune.ogg': stereo,
    'sounds/random/click.ogg': stereo,
    'sounds/records/cat.ogg': stereo,
  };
  const { problems } = await save({ vanilla: { 'sounds/trusted.ogg': '' }, mine });
  expect(problems.map(outlineOf).sort()).toEqual([
    'error sound/undecodable mine sounds/cut.ogg',
    'error sound/undecodable mine sounds/ding.ogg',
    'info sound/stereo mine sounds/random/click.ogg',
  ]);
  expect(problems.at(-1).message).toContain('1 more: sounds/records/cat.ogg.');
  const mended = await save({ mine: { 'sounds/ding.ogg': MONO } });
  expect([mended.filesRead, mended.problems.length]).toEqual([1, 2]);
});
