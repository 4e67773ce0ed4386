import { expect, test } from 'vitest';
import { changedTitles } from './messages.ts';

const after = (...steps) => steps.reduce((titles, [now, change]) => changedTitles(titles, change, now), {});
const SUBTITLE = [0, { kind: 'subtitle', text: 'below' }];
const title = (now) => [now, { kind: 'title', text: 'above' }];

test('a subtitle waits for the next title, and ends with it', () => {
  expect(after(SUBTITLE, title(60_000)).subtitle).toBe('below');
  expect(after(SUBTITLE, title(0), title(60_000)).subtitle).toBeUndefined();
});

test('clear keeps the times, and reset forgets them', () => {
  const times = [0, { kind: 'times', fadeIn: 0, stay: 5, fadeOut: 0 }];
  expect(['clear', 'reset'].map((kind) => after(times, title(0), [0, { kind }]))).toMatchObject([
    { times: { stay: 5 } },
    {},
  ]);
});
