import { expect, test } from 'vitest';
import { createNotifier } from './notifier.ts';

test('news of one pack is not pushed out by that of others, while toasts of no subject stay few', () => {
  const { toast, toasts } = createNotifier();
  toast({ kind: 'error', subject: 'file/bad.zip', title: 'failed' });
  for (const title of 'abcdef') {
    toast({ kind: 'success', subject: `file/${title}.zip`, title });
    toast({ kind: 'info', title: title.toUpperCase() });
  }
  expect(toasts.get().map(({ title }) => title)).toEqual(['failed', ...'abcCdDeEfF']);
});
