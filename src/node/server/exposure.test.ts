import { expect, test } from 'vitest';
import { scratch } from '../testing/scratch.ts';
import { exposureOf } from './exposure.ts';
import { parseSettings } from './settings.ts';

function expose(text, files = {}) {
  const { settings } = parseSettings(Buffer.from(`server-ip=0.0.0.0\nallowed-hosts=play.example\n${text}`));
  const told = [];
  const { host, allowedHosts } = exposureOf(scratch(files), settings, (line) => told.push(line));
  return { host, allowedHosts, told };
}
const closedBy = (cause) => ({
  host: '127.0.0.1',
  allowedHosts: [],
  told: [expect.stringContaining(cause), expect.stringContaining('does not listen on 0.0.0.0')],
});

test.each([
  'white-list=true',
  'white-list=yes',
  'online-mode=TRUE ',
  'enforce-whitelist=true',
  'enforce-secure-profile=true',
  'prevent-proxy-connections=true',
  'enable-code-of-conduct=true',
])('%s keeps the server to this machine', (text) => {
  expect(expose(text)).toEqual(closedBy(`server.properties:3: ${text.split('=')[0]} cannot be honoured`));
});

test.each([
  ['banned-players.json', '[{"name":"Alex"}]'],
  ['banned-ips.json', '[{'],
  ['banned-players.txt', '# victim name\nalex'],
])('so does a %s', (name, text) => {
  expect(expose('', { [name]: text })).toEqual(closedBy(name));
});

test('keys that are off, or have no effect in the game, and empty lists do not', () => {
  const text = 'online-mode=false\nwhite-list=False\nenforce-whitelist=\nenforce-secure-profile=true';
  const files = { 'banned-players.json': '\ufeff[\r\n]\r\n', 'banned-ips.json': '', 'banned-ips.txt': '# ip\r\n\r\n' };
  expect(expose(text, files)).toEqual({ host: '0.0.0.0', allowedHosts: ['play.example'], told: [] });
});
