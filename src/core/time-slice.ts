/** Well under a frame, so that a slice and the step that overruns it still fit in one. */
const SLICE_MS = 5;

const waiting: (() => void)[] = [];
let sliceStart = 0;
let channel: MessageChannel | undefined;

/** Whether a long loop has had its share of this task, and should `await nextSlice()`. */
export function sliceIsSpent(): boolean {
  return performance.now() - sliceStart > SLICE_MS;
}

/**
 * Resolves in a task of its own, so frames and input get their turn. A message rather than a timer:
 * timers are clamped to 4 ms, and to a second in a hidden tab.
 */
export function nextSlice(): Promise<void> {
  return new Promise((resolve) => {
    channel ??= new MessageChannel();
    channel.port1.onmessage = startSlice;
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}

function startSlice(): void {
  sliceStart = performance.now();
  waiting.shift()?.();
  // A port with a handler would keep Node running.
  if (channel && waiting.length === 0) channel.port1.onmessage = null;
}

/** Visits every item, and lets other tasks run whenever the slice is spent. */
export async function forEachSliced<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void> {
  let count = 0;
  for (const item of items) {
    // Reading the clock costs more than most visits do.
    if (++count % 32 === 0 && sliceIsSpent()) await nextSlice();
    visit(item);
  }
}
