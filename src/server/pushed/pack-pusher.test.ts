import { describe, expect, test } from 'vitest';
import { PACK_ACTIONS } from '../../protocol/pushed-messages.ts';
import { PackPusher } from './pack-pusher.ts';
import { serverpackCommand } from './serverpack-command.ts';

const ID = '00000000-0000-0000-0000-000000000001';
const OTHER = '00000000-0000-0000-0000-000000000002';
const PACK = { id: ID, url: '/a.zip', hash: '', required: true };

function guestOf(pusher) {
  const guest = { name: 'Alex', origin: 'http://host.test', sent: [], world: undefined, kicked: undefined };
  guest.send = (message) => guest.sent.push(message);
  guest.kick = (reason) => Object.assign(guest, { kicked: reason });
  const session = pusher.admit(guest, () => {
    guest.world = [];
    return { receive: (message) => guest.world.push(message), leave: () => guest.world.push('left') };
  });
  return Object.assign(guest, session, {
    answer: (action, id = ID) => session.receive({ type: 'pack_response', id, action }),
  });
}

function joining(options?, pack = PACK) {
  const pusher = new PackPusher(options);
  pusher.setJoinPack(pack);
  return { pusher, guest: guestOf(pusher) };
}

describe('joining', () => {
  test.each(PACK_ACTIONS)('after %s', (action) => {
    const { guest } = joining();
    guest.receive('view');
    guest.answer(action);
    expect(guest.world).toEqual(['ACCEPTED', 'DOWNLOADED'].includes(action) ? undefined : ['view']);
    expect(guest.kicked).toBeUndefined();
  });

  test('with a required URL, only a decline is kicked for, and never enters', () => {
    const kicked = PACK_ACTIONS.filter((action) => {
      const { guest } = joining({ requiresPack: true }, { ...PACK, url: 'https://packs.test/a.zip' });
      guest.answer(action);
      return guest.kicked && !guest.world;
    });
    expect(kicked).toEqual(['DECLINED']);
  });

  test('a required hosted pack lets in only those for whom it loads, and none while there is no version', () => {
    const entering = PACK_ACTIONS.filter((action) => {
      const { guest } = joining({ requiresPack: true });
      guest.answer(action);
      return guest.world;
    });
    expect(entering).toEqual(['SUCCESSFULLY_LOADED']);
    expect(guestOf(new PackPusher({ requiresPack: true }))).toMatchObject({
      world: undefined,
      kicked: expect.stringContaining('cannot send'),
    });
  });

  test("another pack's answer does not count, but a pop does", () => {
    const { pusher, guest } = joining();
    guest.answer('SUCCESSFULLY_LOADED', OTHER);
    expect(guest.world).toBeUndefined();
    pusher.pop(ID);
    guest.leave();
    expect(guest.world).toEqual(['left']);
  });

  test('a hosted pack is named by the address that the guest came by', () => {
    expect(joining().guest.sent).toEqual([{ type: 'pack_push', pack: { ...PACK, url: 'http://host.test/a.zip' } }]);
  });

  test('messages are not held without end', () => {
    const { guest } = joining();
    for (let count = 0; count < 300; count++) guest.receive('view');
    expect(guest.kicked).toContain('Too many');
  });
});

describe('/serverpack', () => {
  async function run(text) {
    const pusher = new PackPusher();
    const guest = guestOf(pusher);
    return { ...(await serverpackCommand(pusher).run(text)), sent: guest.sent };
  }
  const pushed = (id, url, hash = '') => ({ type: 'pack_push', pack: { id, url, hash, required: false } });

  test.each([
    // The MD5 of "abc" is 900150983cd24fb0d6963f7d28e17f72.
    ['push abc', pushed('90015098-3cd2-3fb0-9696-3f7d28e17f72', 'abc')],
    [`push "http://a.test/p.zip" ${ID} ${'f'.repeat(40)}`, pushed(ID, 'http://a.test/p.zip', 'f'.repeat(40))],
    ['push http://a.test/?p=1 0-0-0-0-1', pushed(ID, 'http://a.test/?p=1')],
    [`pop ${ID}`, { type: 'pack_pop', id: ID }],
    ['pop', { type: 'pack_pop' }],
  ])('%s', async (text, message) => {
    const { ok, sent } = await run(text);
    expect([ok, sent]).toEqual([true, [message]]);
  });

  test.each([
    ['', 'Use /serverpack'],
    ['push', 'Use /serverpack'],
    ['pop 12', "'12' is not a UUID"],
    [`push a ${ID} ${'f'.repeat(41)}`, 'SHA-1'],
  ])('refuses %j', async (text, cause) => {
    expect(await run(text)).toEqual({ ok: false, output: [expect.stringContaining(cause)], sent: [] });
  });
});
