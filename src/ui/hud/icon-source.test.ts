import { expect, test, vi } from 'vitest';
import { createStore } from '../store.ts';
import { createIconSource } from './icon-source.ts';

function gatedSource() {
  const blocks = createStore([]);
  const requests = [];
  const source = createIconSource(
    blocks,
    (batch) => new Promise((resolve) => requests.push({ batch, answer: (look) => resolve(batch.map(() => look)) })),
  );
  const request = (index) => vi.waitUntil(() => requests[index], { interval: 1 });
  return { blocks, source, request };
}

test('icons that left the view before their turn are never fetched', async () => {
  const { source, request } = gatedSource();
  source.watch('first', () => {});
  const first = await request(0);
  source.watch('scrolled past', () => {})();
  source.watch('in view', () => {});
  first.answer('icon');
  expect((await request(1)).batch).toEqual(['in view']);
});

test('an icon that was on its way during a reload is fetched again', async () => {
  const { blocks, source, request } = gatedSource();
  const draw = vi.fn();
  source.watch('stone', draw);
  const early = await request(0);
  blocks.set(['stone']);
  early.answer('old');
  (await request(1)).answer('new');
  await vi.waitFor(() => expect(draw).toHaveBeenLastCalledWith('new'));
});
