/** Well under a frame, so that a slice and the step that overruns it still fit in one. */
const SLICE_MS = 5;

const waiting: (() => void)[] = [];
let sliceStart = 0;
let channel: MessageChannel | undefined;

/** Whether a long loop has had its share of this task, and should `await nextSlice()`. */
export function sliceIsSpent(): boolean {
  return performance.now() - sliceStart > SLICE_MS;
}

/** Resolves in a task of its own, so frames and input get their turn. */
export function nextSlice(): Promise<void> {
  return new Promise((resolve) => {
    if (waiting.push(resolve) === 1) postSlice();
  });
}

/**
 * Not a timer: timers are clamped to 4 ms, and to a second in a hidden tab. In Node not a message either, since a port
 * is drained before timers and sockets get a turn.
 */
function postSlice(): void {
  if (typeof setImmediate === 'function') return void setImmediate(startSlice);
  channel ??= new MessageChannel();
  channel.port1.onmessage = startSlice;
  channel.port2.postMessage(null);
}

function startSlice(): void {
  sliceStart = performance.now();
  waiting.shift()?.();
  if (waiting.length > 0) postSlice();
}

/** Reading the clock costs more than most visits do, so they come in runs. */
const RUN = 32;

/** Visits every item, and lets other tasks run whenever the slice is spent. */
export async function forEachSliced<Item>(
  items: Iterable<Item>,
  visit: (item: Item, index: number) => void,
): Promise<void> {
  let index = 0;
  for (const item of items) {
    visit(item, index++);
    if (index % RUN === 0 && sliceIsSpent()) await nextSlice();
  }
}
