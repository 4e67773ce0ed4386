// Counts the textures that have a scene, and tries the count by repainting some of them.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { printable } from '../../src/cli/terminal.ts';
import { writeFolder } from '../support/packs.ts';

/** Models, fonts and tints show these, and a jar has many that nothing uses. */
const UNCOUNTED = /^[^:]+:textures\/(block|item|font|colormap|palettes)\//;
const TICK = 20;

const pathOf = (file) => `assets/${file.replace(':', '/')}`;
const folderOf = (file) =>
  file.replace(/^[^:]+:textures\/((gui\/sprites\/|gui\/|entity\/)?[^/]+\/|gui\/)?.*/, '$1') || './';

/** A file counts if `show` has a place for it, and the frame that is then staged draws with it. */
export async function countScenes(game, pack, pattern) {
  const all = await game.call('files', pack);
  const files = all
    .filter((file) => /:textures\/.*\.png$/.test(file) && !UNCOUNTED.test(file) && pattern.test(file))
    .sort();
  const [shown, left] = [[], new Map()];
  for (const file of files) {
    const verdict = await game.page.evaluate(
      async ([id, tick]) => {
        const { place } = await window.restitch.show(id, { tick });
        if (place !== 'world' && place !== 'screen') return 'flat';
        return (await window.restitch.drawn()).includes(id) ? 'shown' : 'undrawn';
      },
      [file, TICK],
    );
    const name = file.replace(/.*\/|\.png$/g, '') + (verdict === 'undrawn' ? '(staged, but not drawn)' : '');
    if (verdict === 'shown') shown.push(file);
    else left.set(folderOf(file), [...(left.get(folderOf(file)) ?? []), name]);
  }
  await game.call('show', null);
  if (files.length === 0) return shown;
  const share = ((100 * shown.length) / files.length).toFixed(1);
  console.log(
    `  ${shown.length} of ${files.length} textures (${share}%) have a scene, outside block, item, font, colormap and palettes.`,
  );
  for (const [folder, names] of [...left].sort((a, b) => b[1].length - a[1].length)) {
    console.log(printable(`  ${String(names.length).padStart(6)}  flat in ${folder}: ${names.join(' ')}`));
  }
  return shown;
}

/** Every colour moves by half the scale. The alpha stays, unless all of the image is clear. */
function repainted(page, png) {
  return page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]));
    const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
    const context = canvas.getContext('2d');
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, image.width, image.height);
    const isClear = pixels.data.every((value, at) => at % 4 < 3 || value === 0);
    pixels.data.set(pixels.data.map((value, at) => (at % 4 < 3 || isClear ? value ^ 128 : value)));
    context.putImageData(pixels, 0, 0);
    return canvas.toDataURL().split(',')[1];
  }, Buffer.from(png).toString('base64'));
}

function pictureOf(game, file) {
  return game.page.evaluate(
    async ([id, tick]) => {
      await window.restitch.show(id, { tick });
      const { rgba } = await window.restitch.capture();
      return new Uint8Array(await crypto.subtle.digest('SHA-1', rgba)).join();
    },
    [file, TICK],
  );
}

/** Repaints a random sample of the jar's files that were counted, one at a time. Resolves to whether each showed. */
export async function tryRepainting(game, jar, counted, size) {
  const sample = counted
    .map((file) => [Math.random(), file])
    .sort((a, b) => a[0] - b[0])
    .slice(0, size)
    .map(([, file]) => file);
  if (sample.length === 0) return true;
  const wanted = new Set(['version.json', ...sample.flatMap((file) => [pathOf(file), `${pathOf(file)}.mcmeta`])]);
  const originals = unzipSync(readFileSync(jar), { filter: ({ name }) => wanted.has(name) });
  const { pack_version: formats } = JSON.parse(new TextDecoder().decode(originals['version.json']));
  const format = formats.resource_major ?? formats.resource;
  const declared = formats.resource_major ? { min_format: format, max_format: format } : { pack_format: format };
  const folder = mkdtempSync(join(tmpdir(), 'repainted-'));
  const [unseen, restless] = [[], []];
  try {
    await game.drop(writeFolder(folder, { 'pack.mcmeta': { pack: { description: 'Repainted', ...declared } } }));
    for (const file of sample) {
      const before = await pictureOf(game, file);
      await game.call('reload');
      const isStill = before === (await pictureOf(game, file));
      const [path, metadata] = [pathOf(file), originals[`${pathOf(file)}.mcmeta`]];
      const png = Buffer.from(await repainted(game.page, originals[path]), 'base64');
      writeFolder(folder, { [path]: png, ...(metadata && { [`${path}.mcmeta`]: metadata }) });
      await game.call('reload');
      if (!isStill) restless.push(file);
      else if (before === (await pictureOf(game, file))) unseen.push(file);
    }
    await game.call('show', null);
    await game.call('select', []);
  } finally {
    rmSync(folder, { recursive: true });
  }
  const changed = sample.length - unseen.length - restless.length;
  console.log(`  Of ${sample.length} of those, chosen at random and repainted, ${changed} changed the picture.`);
  for (const file of unseen) console.log(`          no change: ${file}`);
  for (const file of restless) console.log(`          not judged, as its picture changes by itself: ${file}`);
  return unseen.length === 0;
}
