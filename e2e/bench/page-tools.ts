import { fileURLToPath } from 'node:url';
import { build } from 'vite';

export const WINDOW = { width: 320, height: 180 };

/** From the call of `reload` to its resolution. Meshing is not counted, and is over before the next measure. */
export async function timeReload(game, options) {
  const time = await game.page.evaluate(async (request) => {
    const start = performance.now();
    const { ok, problems } = await window.restitch.reload(request);
    if (!ok) throw new Error(`The reload failed: ${problems[0].message}`);
    return performance.now() - start;
  }, options);
  await game.idle();
  return time;
}

let bundle: ReturnType<typeof build>;

/**
 * Resolves to a function that times the peer or the floor on these archives. They get a page of their own, and the
 * game's is paused meanwhile, so that its drawing takes no time from them.
 */
export async function addRivals(game, archives) {
  const entry = fileURLToPath(new URL('rivals-in-page.ts', import.meta.url));
  bundle ??= build({ configFile: false, logLevel: 'error', build: { write: false, lib: { entry, formats: ['es'] } } });
  const [{ output }] = await bundle;
  const page = await game.page.context().browser().newPage({ viewport: WINDOW });
  game.page.on('close', () => page.close());
  await page.setContent('<input type="file" multiple>');
  await page.addScriptTag({ type: 'module', content: output[0].code });
  await page.waitForFunction(() => window.rivals);
  const input = page.locator('input');
  await input.setInputFiles(archives);
  return async (name) => {
    // Not the debugger's pause, which throws away the page's optimised code.
    const paused = game.page.waitForEvent('dialog');
    const resumed = game.page.evaluate(() => alert());
    const dialog = await paused;
    const time = await input.evaluate(async ({ files }, rival) => {
      const run = (await window.rivals)[rival];
      const start = performance.now();
      await run([...files]);
      return performance.now() - start;
    }, name);
    await dialog.dismiss();
    await resumed;
    await game.idle();
    return time;
  };
}

/** The page's JS heap and array buffers after a full collection, in bytes. */
export async function heapOf(game) {
  const session = await game.page.context().newCDPSession(game.page);
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return { heap: usedSize, total: usedSize + backingStorageSize };
}

/** The same total, with those of the page's workers. */
export async function heapWithWorkers(game) {
  const session = await game.page.context().newCDPSession(game.page);
  const workers = [];
  session.on('Target.attachedToTarget', ({ sessionId }) => workers.push(sessionId));
  await session.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false, flatten: false });
  let asked = 0;
  async function ask(sessionId, method) {
    const id = ++asked;
    // A worker also sends events, which have no id.
    const reply = new Promise((resolve) =>
      session.on(
        'Target.receivedMessageFromTarget',
        ({ message }) => JSON.parse(message).id === id && resolve(message),
      ),
    );
    await session.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method }) });
    const { result, error } = JSON.parse(await reply);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }
  if (workers.length === 0) throw new Error("The page's workers were not found.");
  let total = 0;
  for (const worker of workers) {
    await ask(worker, 'HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await ask(worker, 'Runtime.getHeapUsage');
    total += usedSize + backingStorageSize;
  }
  await session.detach();
  return total + (await heapOf(game)).total;
}

/**
 * The longest task on the page's main thread during one reload, from a trace: by the thread's own CPU time, and by the
 * clock, which also counts the time that workers and the software renderer had its core.
 */
export async function longestTask(game, options) {
  const browser = game.page.context().browser();
  await browser.startTracing(game.page, { categories: ['toplevel', 'blink.user_timing'] });
  await game.page.evaluate(async (request) => {
    performance.mark('reload-start');
    await window.restitch.reload(request);
    performance.mark('reload-end');
  }, options);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await game.idle();
  const [start, end] = ['reload-start', 'reload-end'].map((mark) => traceEvents.find(({ name }) => name === mark));
  const tasks = traceEvents.filter(
    ({ pid, tid, ph, ts, dur }) =>
      pid === start.pid && tid === start.tid && ph === 'X' && ts + dur > start.ts && ts < end.ts,
  );
  const longest = (field) => Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000;
  return { cpu: longest('tdur'), clock: longest('dur') };
}
