import { expect, test } from 'vitest';
import { StateTracker } from './state-tracker.ts';

test('a recovery joins the failed reload without being counted', () => {
  const tracker = new StateTracker(() => {});
  tracker.start('manual', ['vanilla', 'file/a.zip']);
  tracker.startRecovery('broken');
  tracker.finish();
  expect(tracker.count).toBe(1);
  expect(tracker.current).toEqual({
    reason: 'manual',
    packs: ['vanilla', 'file/a.zip'],
    finished: true,
    recoveryError: 'broken',
  });
});

test('a recovery with no record makes an unknown one', () => {
  const tracker = new StateTracker(() => {});
  tracker.startRecovery('broken');
  expect([tracker.count, tracker.current.reason]).toEqual([0, 'unknown']);
});

test('starting over an unfinished record warns', () => {
  const warnings = [];
  const tracker = new StateTracker((message) => warnings.push(message));
  tracker.start('initial', []);
  tracker.finish();
  tracker.start('manual', []);
  expect(warnings).toHaveLength(0);
  tracker.start('manual', []);
  expect(warnings).toHaveLength(1);
});
