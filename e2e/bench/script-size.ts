import { gzipSync } from 'node:zlib';
import { report } from './figures.ts';
import { WINDOW } from './page-tools.ts';

/** All the script that the page and its workers fetch before the world shows. */
export async function benchScriptSize(open) {
  const game = await open(WINDOW);
  const urls = new Set();
  game.page.context().on('request', (request) => urls.add(request.url()));
  await game.refresh();
  await game.page.close();
  let bytes = 0;
  for (const url of urls) if (url.endsWith('.js')) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  return report(
    `Script before the first frame: ${Math.ceil(bytes / 1024)} KiB gzipped`,
    '400 KiB',
    bytes <= 400 * 1024,
  );
}
