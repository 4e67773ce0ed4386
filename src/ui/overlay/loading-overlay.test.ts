import { expect, test } from 'vitest';
import { createLoadingOverlay } from './loading-overlay.ts';

const RUNNING = { progress: 0.5, done: false };
const DONE = { progress: 1, done: true };

test('each frame closes a twentieth of the gap to the real progress', () => {
  const overlay = createLoadingOverlay('opaque');
  expect(overlay.tick(0, RUNNING).frame.progress).toBeCloseTo(0.025, 6);
  expect(overlay.tick(16, RUNNING).frame.progress).toBeCloseTo(0.04875, 6);
});

test('a manual reload fades in over 500 ms from its first frame, and is held for a second', () => {
  const overlay = createLoadingOverlay('fade_in');
  expect(overlay.tick(7000, DONE).frame).toMatchObject({ backgroundAlpha: 0.15, logoAlpha: 0 });
  expect(overlay.tick(7250, DONE).frame).toMatchObject({ backgroundAlpha: 0.5, logoAlpha: 0.5 });
  expect([7999, 8000, 8001].map((now) => overlay.tick(now, DONE).handleOutcome)).toEqual([false, true, false]);
});

test('start-up begins opaque; after the outcome the bar fades for a second, then the rest', () => {
  const overlay = createLoadingOverlay('opaque');
  expect(overlay.tick(0, RUNNING)).toMatchObject({ handleOutcome: false, frame: { backgroundAlpha: 1, logoAlpha: 1 } });
  expect(overlay.tick(100, DONE).handleOutcome).toBe(true);
  expect(overlay.tick(600, DONE).frame).toMatchObject({ barAlpha: 0.5, backgroundAlpha: 1, logoAlpha: 1 });
  expect(overlay.tick(1600, DONE).frame).toMatchObject({ barAlpha: 0, backgroundAlpha: 0.5, logoAlpha: 0.5 });
  expect(overlay.tick(2099, DONE).frame).toBeDefined();
  expect(overlay.tick(2100, DONE).frame).toBeUndefined();
});

test('the thin bar covers nothing and holds nothing up', () => {
  const overlay = createLoadingOverlay('thin');
  expect(overlay.tick(0, DONE)).toMatchObject({ handleOutcome: true, frame: { thin: true, backgroundAlpha: 0 } });
  expect(overlay.tick(300, DONE).frame).toBeUndefined();
});
