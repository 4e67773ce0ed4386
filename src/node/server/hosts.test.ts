import { expect, test } from 'vitest';
import { joinUrls, refusalOf } from './hosts.ts';

test.each(['127.0.0.1:7326', 'localhost', '[::1]:7326', '192.168.1.5:7326', 'desk:7326', 'Desk.local', 'play.example'])(
  'a page at %s is answered',
  (host) => {
    expect(refusalOf({ host }, ['play.example'])).toBeUndefined();
    expect(refusalOf({ host, origin: `http://${host}` }, ['play.example'])).toBeUndefined();
  },
);

test.each([
  [{ host: 'other.example', origin: 'http://other.example' }, 'allowed-hosts'],
  [{ host: 'localhost.example' }, 'allowed-hosts'],
  [{ host: 'localhost:7326', origin: 'http://localhost:8000' }, 'its own page'],
  [{ host: 'localhost:7326', origin: 'null' }, 'its own page'],
  [{}, 'no host'],
])('%j is refused', (headers, cause) => {
  expect(refusalOf(headers, [])).toContain(cause);
});

test('the first URL to join by is one that a browser can open', () => {
  expect(['0.0.0.0', '::1'].map((host) => joinUrls(host, 1)[0])).toEqual(['http://127.0.0.1:1/', 'http://[::1]:1/']);
});
