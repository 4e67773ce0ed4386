import { dumpDatabases, fillDatabases } from './databases.ts';

export const FLAT_WORLD = { id: 'first', name: 'Flat', experiments: [], preset: 'minecraft:classic_flat' };

/** A page that runs Restitch, driven as a user or a script would. */
export class GamePage {
  /** Exceptions that the page did not catch. */
  errors = [];

  /** A `flat` world is much quicker to generate and draw than the one of a first visit. */
  constructor(page, { flat = false } = {}) {
    this.page = page;
    this.flat = flat;
    page.on('pageerror', (error) => this.errors.push(error.stack ?? error.message));
  }

  /** `options` are stored first, as if the user had set them on an earlier visit. */
  async open(url, options) {
    if (options) await this.store(url, { options: { ...options, version: 1 } });
    await this.page.goto(url);
    await this.idle();
    return this;
  }

  /** Writes records to the page's database, from a blank page of its origin. */
  async store(url, records) {
    const blank = new URL('blank.html', url).href;
    await this.page.route(blank, (route) => route.fulfill({ contentType: 'text/html', body: '' }), { times: 1 });
    await this.page.goto(blank);
    await this.fill(records);
  }

  /** The same, from the page that is open. */
  async fill(records) {
    const worlds = this.flat ? { 'restitch-worlds': [[['list', FLAT_WORLD.id], FLAT_WORLD]] } : {};
    await fillDatabases(this.page, JSON.stringify({ restitch: Object.entries(records), ...worlds }));
  }

  /** Every record of the packs' database. Handles come as empty objects. */
  async stored() {
    return Object.fromEntries(JSON.parse(await dumpDatabases(this.page)).restitch);
  }

  async refresh() {
    await this.page.reload();
    await this.idle();
  }

  /** Calls a method of `window.restitch`. */
  call(method, ...args) {
    return this.page.evaluate(([name, values]) => window.restitch[name](...values), [method, args]);
  }

  idle() {
    return this.call('idle');
  }

  /** Drops real files or folders on the page, and does not wait for what follows. */
  async startDrop(...files) {
    const session = await this.page.context().newCDPSession(this.page);
    const landed = await this.page.evaluateHandle(() => ({
      promise: new Promise((resolve) => addEventListener('drop', () => resolve(), { once: true })),
    }));
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await session.send('Input.dispatchDragEvent', { type, x: 100, y: 100, data });
    }
    await landed.evaluate(({ promise }) => promise);
    await session.detach();
  }

  async drop(...files) {
    await this.startDrop(...files);
    await this.idle();
  }

  async lastReload() {
    return this.page.evaluate(() => window.restitch.reloads().at(-1));
  }

  /** Runs `action`, and resolves to the report of the next reload to end. */
  async nextReload(action) {
    const next = await this.page.evaluateHandle(() => ({
      promise: new Promise((resolve) => window.restitch.onReload(resolve)),
    }));
    await action();
    return next.evaluate(({ promise }) => promise);
  }

  /** Runs `action` until the page is idle, and resolves to the overlays that showed, however briefly. */
  async overlaysDuring(action) {
    const seen = await this.page.evaluateHandle(() => {
      const kinds = new Set();
      new MutationObserver(() => {
        if (document.querySelector('.loading-overlay')) kinds.add('full');
        if (document.querySelector('.thin-bar')) kinds.add('thin');
      }).observe(document.body, { childList: true, subtree: true });
      return kinds;
    });
    await action();
    await this.idle();
    return seen.evaluate((kinds) => [...kinds]);
  }

  /** The first texel of a block sprite on the GPU, as '#rrggbb'. */
  colorOf(sprite) {
    return this.page.evaluate(async (id) => {
      const pixels = await window.restitch.sprite('minecraft:blocks', id);
      return pixels && `#${[...pixels.rgba.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
    }, sprite);
  }

  /** Runs commands, each of which must succeed, and waits for the picture. */
  async run(...commands) {
    for (const command of commands) {
      const { ok, output } = await this.call('command', command);
      if (!ok) throw new Error(`${command}: ${output.join(' ')}`);
    }
    await this.idle();
  }

  /** The world as a PNG, without the screens. The HUD stays hidden, since showing it would draw the frame anew. */
  async picture() {
    await this.call('showGui', false);
    await this.idle();
    return this.page.screenshot({ style: '#ui { display: none }' });
  }
}
