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

type Visit<Item, State> = (item: Item, state: State, index: number) => void;

/** Reading the clock costs more than most visits do, so they come in runs. */
const RUN = 32;

/**
 * Visits every item, and lets other tasks run whenever the slice is spent. For thousands of items, pass a top-level
 * function and its `state`: V8 drops a closure's optimised code once the closure is collected, so each reload would
 * compile it again.
 */
export function forEachSliced<Item>(items: Iterable<Item>, visit: (item: Item) => void): Promise<void>;
export function forEachSliced<Item, State>(
  items: Iterable<Item>,
  visit: Visit<Item, State>,
  state: State,
): Promise<void>;
export async function forEachSliced<Item, State>(
  items: Iterable<Item>,
  visit: Visit<Item, State>,
  state?: State,
): Promise<void> {
  const iterator = Array.isArray(items) ? undefined : items[Symbol.iterator]();
  for (let start = 0; ; start += RUN) {
    const more = iterator
      ? visitNext(iterator, start, visit, state as State)
      : visitFrom(items as Item[], start, visit, state as State);
    if (!more) return;
    if (sliceIsSpent()) await nextSlice();
  }
}

function visitNext<Item, State>(
  items: Iterator<Item>,
  start: number,
  visit: Visit<Item, State>,
  state: State,
): boolean {
  for (let index = start; index < start + RUN; index++) {
    const next = items.next();
    if (next.done) return false;
    visit(next.value, state, index);
  }
  return true;
}

/** An iterator's steps would cost more than many visits do. */
function visitFrom<Item, State>(
  items: readonly Item[],
  start: number,
  visit: Visit<Item, State>,
  state: State,
): boolean {
  for (let index = start; index < start + RUN; index++) {
    if (index >= items.length) return false;
    visit(items[index], state, index);
  }
  return true;
}
