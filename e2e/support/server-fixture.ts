import { test as base } from './fixtures.ts';
import { writeFolder } from './packs.ts';
import { startServer } from './server-process.ts';

export const test = base.extend({
  /** Writes files to `temp('server')` and starts a server there, which does not outlast the test. */
  serve: async ({ temp }, use) => {
    const servers = [];
    await use(async (files = {}, ...args) => {
      servers.push(await startServer(writeFolder(temp('server'), files), ...args));
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.kill()));
  },
});
