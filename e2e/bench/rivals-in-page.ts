// Bundled, and run in the same browser as the game.
import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { BlockDefinition, BlockModel, TextureAtlas } from 'deepslate/render';
import { unzipSync } from 'fflate';
import { decodePng, initPng } from '../../src/formats/png/png.ts';

const PEER_FILES = /^assets\/([^/]+)\/(?:textures\/((?:block|item)\/.+)\.png|(models|blockstates)\/(.+)\.json)$/;
const utf8 = new TextDecoder();

/** The peer's files in the stack, the last archive's winning. */
async function unzip(archives) {
  const files = {};
  for (const archive of archives) {
    const bytes = new Uint8Array(await archive.arrayBuffer());
    Object.assign(files, unzipSync(bytes, { filter: ({ name }) => PEER_FILES.test(name) }));
  }
  return Object.entries(files);
}

const gl = new OffscreenCanvas(1, 1).getContext('webgl2');

function upload(side, pixels) {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, side, side, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return texture;
}

/** fflate and deepslate, as a typical web viewer uses them. */
async function peer(archives) {
  const [models, definitions, blobs] = [new Map(), new Map(), {}];
  for (const [path, bytes] of await unzip(archives)) {
    const [, namespace, texture, kind, name] = PEER_FILES.exec(path);
    if (texture) blobs[`${namespace}:${texture}`] = new Blob([bytes], { type: 'image/png' });
    else if (kind === 'models') models.set(`${namespace}:${name}`, BlockModel.fromJson(JSON.parse(utf8.decode(bytes))));
    else definitions.set(`${namespace}:${name}`, BlockDefinition.fromJson(JSON.parse(utf8.decode(bytes))));
  }
  const provider = { getBlockModel: (id) => models.get(id.toString()) ?? null };
  for (const model of models.values()) model.flatten(provider);
  const image = (await TextureAtlas.fromBlobs(blobs)).getTextureAtlas();
  const texture = upload(image.width, image.data);
  gl.generateMipmap(gl.TEXTURE_2D);
  gl.deleteTexture(texture);
}

/** The peer's files, read, inflated, decoded, parsed and uploaded on one thread, and nothing else. */
async function floor(archives) {
  let texels = 0;
  for (const [path, bytes] of await unzip(archives)) {
    if (path.endsWith('.png')) texels += decodePng(bytes).pixels.length;
    else JSON.parse(utf8.decode(bytes));
  }
  const side = Math.ceil(Math.sqrt(texels));
  gl.deleteTexture(upload(side, new Uint8Array(4 * side * side)));
}

window.rivals = initPng(pngWasm).then(() => ({ peer, floor }));
