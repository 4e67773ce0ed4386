import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FrameLoop } from './frame-loop.ts';

const requests = new Map();

beforeEach(() => {
  let lastId = 0;
  requests.clear();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('requestAnimationFrame', (callback) => {
    requests.set(++lastId, callback);
    return lastId;
  });
  vi.stubGlobal('cancelAnimationFrame', (id) => requests.delete(id));
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function showFrame() {
  const callbacks = [...requests.values()];
  requests.clear();
  for (const callback of callbacks) callback();
}

function startLoop(pace) {
  const [loop, frame] = [new FrameLoop(), vi.fn(() => pace)];
  loop.start(frame);
  return { loop, frame };
}

test('a hidden tab is stepped by the timer, and shows one frame on its return', () => {
  const { frame } = startLoop('every_frame');
  vi.advanceTimersByTime(1000);
  expect(frame).toHaveBeenCalledTimes(4);
  showFrame();
  expect(frame).toHaveBeenCalledTimes(5);
});

test('a dozing loop asks for no frame, and wakes when a step says so', () => {
  const { frame } = startLoop('doze');
  showFrame();
  expect(requests.size).toBe(0);
  frame.mockReturnValue('every_frame');
  vi.advanceTimersByTime(100);
  expect(requests.size).toBe(1);
});

test("the executor's work wakes a dozing loop, so that a commit shows in the next frame", async () => {
  const { loop } = startLoop('doze');
  showFrame();
  await loop.executor.post([].values());
  expect(requests.size).toBe(1);
});

test('a frame that throws does not end the loop', () => {
  const { frame } = startLoop('every_frame');
  frame.mockImplementationOnce(() => {
    throw new Error('No draw');
  });
  expect(showFrame).toThrow('No draw');
  showFrame();
  expect(frame).toHaveBeenCalledTimes(2);
});
