import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pngOf } from '../../src/formats/png/testing/png-of.ts';
import { folderFiles } from '../../src/node/pack-folder.ts';

const ROOT = fileURLToPath(new URL('../golden', import.meta.url));

/**
 * One for each folder of e2e/golden. Its scene.json is a `Scene`, with more keys: `viewport` is a width and a height, `packs` lists built-in packs to
 * select, and `hud` may list commands, after which the player's HUD is shown. A folder named `pack` goes on top of the stack.
 */
export function goldenTests() {
  const folders = readdirSync(ROOT, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => ({ name, read: () => readGolden(join(ROOT, name)) }));
}

function readGolden(folder) {
  const { packs = [], hud, viewport, ...scene } = JSON.parse(readFileSync(join(folder, 'scene.json'), 'utf8'));
  const pack = join(folder, 'pack');
  const files = existsSync(pack) && folderFiles(pack).map(({ path }) => [path, readFileSync(join(pack, path))]);
  const [commands, state] = Array.isArray(hud) ? [hud] : [undefined, hud];
  return {
    scene: { tick: 0, ...scene, hud: state },
    packs,
    viewport,
    hud: commands,
    files: files && Object.fromEntries(files),
  };
}

/** What `restitch.capture()` gave. */
export function pngOfCapture({ width, height, rgba }) {
  const pixels = new Uint32Array(rgba.slice().buffer);
  return Buffer.from(pngOf(width, height, (x, y) => pixels[y * width + x]));
}

/** How many pixels of two PNGs differ by more than rounding. */
export function differingPixels(page, ...pngs) {
  return page.evaluate(
    async (files) => {
      const [a, b] = await Promise.all(
        files.map(async (bytes) => {
          const image = await createImageBitmap(new Blob([bytes]));
          const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
          context.drawImage(image, 0, 0);
          return context.getImageData(0, 0, image.width, image.height).data;
        }),
      );
      let count = 0;
      for (let at = 0; at < a.length; at += 4) {
        if (![0, 1, 2, 3].every((part) => Math.abs(a[at + part] - b[at + part]) <= 3)) count++;
      }
      return count;
    },
    pngs.map((png) => new Uint8Array(png)),
  );
}
