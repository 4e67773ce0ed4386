export { addAlphaFlags, packAlphaFlags } from './alpha-flags';
export { alphaCoverage } from './coverage';
export { buildMipmaps } from './mipmaps';
export { packCells } from './pack-cells';
export { unpackRows } from './unpack-rows';
