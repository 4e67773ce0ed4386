import { Arena } from '../../../assets/atlases/arena.ts';
import { BLOCKS_ATLAS } from '../../../assets/atlases/atlas.ts';
import { buildSprite } from '../../../assets/atlases/build-sprite.ts';
import { type Contents, type Stitch, updateContents, updateStitch } from '../../../assets/atlases/stitch.ts';
import { LayeredMap } from '../../../core/layered-map.ts';
import { AtlasTextures } from '../atlas-textures.ts';

const PAGE = 512;
const SETTINGS = { mipLevels: 4, maxPageSize: PAGE, isPadded: true };

/** Texels count up from `first`. */
function spriteOf(first, width = 16, frames = undefined) {
  const height = frames ? 32 : width;
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => 0xff000000 + first + at);
  return buildSprite({ width, height, pixels }, { frames }, 4, { colors: new Arena(), shapes: new Arena() });
}

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** One level of a page. */
function readPage(gl, texture, level) {
  const rgba = new Uint8Array(4 * (PAGE >> level) ** 2);
  const framebuffer = gl.createFramebuffer();
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, level);
  gl.readPixels(0, 0, PAGE >> level, PAGE >> level, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
  gl.deleteFramebuffer(framebuffer);
  return new Uint32Array(rgba.buffer);
}

/** The texels at the four corners of a sprite's padding. */
function paddingCorners(gl, held, id) {
  const { x, y, page } = held.atlas.layout.slots.get(id);
  const texels = readPage(gl, held.page(page), 0);
  return [-16, 31].flatMap((down) => [-16, 31].map((across) => texels[(y + down) * PAGE + x + across]));
}

const allTexels = (gl, { pages }) =>
  pages.textures.flatMap((texture) => [0, 1, 4].map((level) => readPage(gl, texture, level).join())).join();

/** Notes each upload from now on, as its level, x, y, width and height. */
function recordUploads(gl) {
  const uploads = [];
  const upload = gl.texSubImage2D.bind(gl);
  gl.texSubImage2D = (...args) => {
    uploads.push(args.slice(1, 6));
    upload(...args);
  };
  return uploads;
}

/** Runs in a page, and tells what the GPU held at each step. */
export async function run() {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2');
  const atlases = new AtlasTextures(gl);
  const frames = { width: 16, height: 16, interpolate: false, frames: [0, 1].map((cell) => ({ cell, time: 2 })) };
  const many = (first) => Array.from({ length: 130 }, (_, at) => [`s${at}`, spriteOf(first + at)]);
  let sprites = LayeredMap.of(new Map([...many(0), ['moving', spriteOf(0, 16, frames)]]));
  let contents: Contents | undefined;
  let stitch: Stitch | undefined;
  const stage = async (changes) => {
    sprites = sprites.with(changes);
    contents = await updateContents(sprites, contents);
    stitch = await updateStitch(BLOCKS_ATLAS, contents, SETTINGS, stitch);
    return finish(atlases.stage({ [BLOCKS_ATLAS]: stitch.atlas }));
  };
  const shown = (id) => {
    const texels = new Uint32Array(atlases.readSprite(BLOCKS_ATLAS, id).rgba.buffer);
    return texels.every((texel, at) => texel === texels[0] + at) ? texels[0] - 0xff000000 : 'garbled';
  };
  const allShownFrom = (first) => many(0).every(([id], at) => shown(id) === first + at);
  const seen = {};

  (await stage([])).commit();
  let held = atlases.get(BLOCKS_ATLAS).retain();
  seen.cold = [held.atlas.layout.pages, allShownFrom(0)];
  seen.edges = paddingCorners(gl, held, 's40').map((texel) => texel - 0xff000000 - 40);
  seen.ticks = [1, 2, 2, 4].map((tick) => [atlases.tick(tick), shown('moving')]);

  const first = held.page(0);
  const uploads = recordUploads(gl);
  const repaint = await stage([['s1', spriteOf(900)]]);
  seen.repaint = [shown('s1'), repaint.commit() ?? shown('s1'), held.page(0) === first];
  const slot = held.atlas.layout.slots.get('s1');
  seen.uploadsFromSlot = uploads.map(([level, x, y, ...size]) => ({
    level,
    offset: [(x << level) - slot.x, (y << level) - slot.y],
    size,
  }));
  (await stage(many(7))).commit();
  seen.toggle = [allShownFrom(7), atlases.get(BLOCKS_ATLAS) === held, gl.isTexture(first)];

  const [before, { slots }] = [allTexels(gl, held), held.atlas.layout];
  uploads.length = 0;
  (
    await stage([
      ['s2', spriteOf(3, 32)],
      ['s3', undefined],
      ['added', spriteOf(4)],
    ])
  ).commit();
  const moved = stitch.atlas.layout.slots.changedSince(slots).length;
  const isFewUploads = uploads.length <= 10 * moved && uploads.every(([, , , width]) => width <= 64);
  const cold = new AtlasTextures(gl);
  cold.tick(4);
  const { atlas } = await updateStitch(BLOCKS_ATLAS, await updateContents(sprites), SETTINGS, undefined);
  finish(cold.stage({ [BLOCKS_ATLAS]: atlas })).commit();
  const [warmTexels, coldTexels] = [atlases, cold].map((each) => allTexels(gl, each.get(BLOCKS_ATLAS)));
  seen.resize = { isFewUploads, equalsCold: warmTexels === coldTexels, keepsOld: allTexels(gl, held) === before };
  cold.dispose();
  held.release();
  held = atlases.get(BLOCKS_ATLAS).retain();

  (await stage([['odd', spriteOf(5, 18)]])).commit();
  seen.error = gl.getError();

  const loser = gl.getExtension('WEBGL_lose_context');
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    setTimeout(() => loser.restoreContext());
  });
  loser.loseContext();
  await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  atlases.restore();
  seen.restored = [shown('odd'), gl.isTexture(held.page(0))];

  const textures = [held.page(0), atlases.get(BLOCKS_ATLAS).page(0)];
  held.release();
  seen.released = textures.map((texture) => gl.isTexture(texture));
  for (const owner of [atlases, atlases]) owner.dispose();
  seen.disposed = textures.map((texture) => gl.isTexture(texture));
  return seen;
}
