import { createProgramInfo, setUniforms } from 'twgl.js';
import { Arena } from '../../../assets/atlases/arena.ts';
import { BLOCKS_ATLAS } from '../../../assets/atlases/atlas.ts';
import { buildSprite } from '../../../assets/atlases/build-sprite.ts';
import { type Contents, type Stitch, updateContents, updateStitch } from '../../../assets/atlases/stitch.ts';
import { LayeredMap } from '../../../core/layered-map.ts';
import { AtlasTextures } from '../atlas-textures.ts';
import { PlainTextures } from '../plain-textures.ts';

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

/** What the shaders see just outside each corner of a sprite. */
function sampleAround(gl, atlasGlsl, { atlas: { layout }, texture }, id) {
  const { x, y, page } = layout.slots.get(id);
  const vertex = '#version 300 es\nvoid main() { gl_Position = vec4(0, 0, 0, 1); gl_PointSize = 1.0; }';
  const fragment = `#version 300 es\nprecision highp float;\n${atlasGlsl}
    uniform vec2 Texel;
    out vec4 color;
    void main() { color = sampleSprite(vec3(${x}, ${y}, ${page}), vec2(16), Texel); }`;
  const info = createProgramInfo(gl, [vertex, fragment]);
  gl.useProgram(info.program);
  gl.viewport(0, 0, 1, 1);
  return [-0.01, 16.01].flatMap((v) =>
    [-0.01, 16.01].map((u) => {
      setUniforms(info, { Atlas: texture, AtlasScale: [1 / layout.width, 1 / layout.height], Texel: [u, v] });
      gl.drawArrays(gl.POINTS, 0, 1);
      const rgba = new Uint8Array(4);
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
      return new Uint32Array(rgba.buffer)[0];
    }),
  );
}

/** Notes each upload from now on, as its level, page, x, y, width and height. */
function recordUploads(gl) {
  const uploads = [];
  const upload = gl.texSubImage3D.bind(gl);
  gl.texSubImage3D = (...args) => {
    const [, level, x, y, page, width, height] = args;
    uploads.push([level, page, x, y, width, height]);
    upload(...args);
  };
  return uploads;
}

/** Runs in a page, and tells what the GPU held at each step. */
export async function run(atlasGlsl) {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2');
  const atlases = new AtlasTextures(gl);
  const frames = { width: 16, height: 16, interpolate: false, frames: [0, 1].map((cell) => ({ cell, time: 2 })) };
  const many = (first) => Array.from({ length: 500 }, (_, at) => [`s${at}`, spriteOf(first + at)]);
  let sprites = LayeredMap.of(new Map([...many(0), ['moving', spriteOf(0, 16, frames)]]));
  let contents: Contents | undefined;
  let stitch: Stitch | undefined;
  const stage = async (changes) => {
    sprites = sprites.with(changes);
    contents = await updateContents(sprites, contents);
    stitch = await updateStitch(BLOCKS_ATLAS, contents, { mipLevels: 4, maxPageSize: 256 }, stitch);
    return finish(atlases.stage({ [BLOCKS_ATLAS]: stitch.atlas }));
  };
  const shown = (id) => {
    const texels = new Uint32Array(atlases.readSprite(BLOCKS_ATLAS, id).rgba.buffer);
    return texels.every((texel, at) => texel === texels[0] + at) ? texels[0] - 0xff000000 : 'garbled';
  };
  const allShownFrom = (first) => many(0).every(([id], at) => shown(id) === first + at);
  const seen = {};

  (await stage([])).commit();
  const held = atlases.get(BLOCKS_ATLAS).retain();
  seen.cold = [held.atlas.layout.pages, allShownFrom(0)];
  seen.edges = sampleAround(gl, atlasGlsl, held, 's40').map((texel) => texel - 0xff000000 - 40);
  seen.ticks = [1, 2, 2, 4].map((tick) => [atlases.tick(tick), shown('moving')]);

  const first = held.texture;
  const uploads = recordUploads(gl);
  const repaint = await stage([['s1', spriteOf(900)]]);
  seen.repaint = [shown('s1'), repaint.commit() ?? shown('s1'), held.texture === first];
  const slot = held.atlas.layout.slots.get('s1');
  seen.uploadsFromSlot = uploads.map(([level, page, x, y, ...size]) => ({
    level,
    offset: [page - slot.page, (x << level) - slot.x, (y << level) - slot.y],
    size,
  }));
  (await stage(many(7))).commit();
  seen.toggle = [allShownFrom(7), atlases.get(BLOCKS_ATLAS) === held, gl.isTexture(first)];

  (await stage([['odd', spriteOf(5, 18)]])).commit();
  const plain = new PlainTextures(gl);
  const image = { width: 1, height: 1, pixels: Uint32Array.of(1) };
  finish(plain.stage(LayeredMap.of(new Map([['a', { image, blur: true, clamp: false }]])))).commit();
  seen.error = gl.getError();

  const loser = gl.getExtension('WEBGL_lose_context');
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();
    setTimeout(() => loser.restoreContext());
  });
  loser.loseContext();
  await new Promise((resolve) => canvas.addEventListener('webglcontextrestored', resolve));
  atlases.restore();
  plain.restore();
  seen.restored = [shown('odd'), gl.isTexture(held.texture), gl.isTexture(plain.get('a'))];

  const textures = [held.texture, atlases.get(BLOCKS_ATLAS).texture, plain.get('a')];
  held.release();
  seen.released = textures.map((texture) => gl.isTexture(texture));
  for (const owner of [atlases, atlases, plain, plain]) owner.dispose();
  seen.disposed = textures.map((texture) => gl.isTexture(texture));
  return seen;
}
