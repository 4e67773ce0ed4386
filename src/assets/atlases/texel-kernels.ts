import { FaultError } from '../../core/problem.ts';
import { type Workspace, workspaceOf } from '../../zpak/workspace.ts';
import { WASM } from './wasm.generated.ts';

/** See `assembly`. The first argument of each is the address of texels. */
interface TexelKernels {
  addAlphaFlags(cell: number, imageWidth: number, width: number, height: number, flags: number): number;
  packAlphaFlags(flags: number, count: number): void;
  alphaCoverage(start: number, end: number, rowBytes: number, tally: number, threshold: number, scale: number): number;
  buildMipmaps(
    image: number,
    width: number,
    height: number,
    levels: number,
    strategy: number,
    bias: number,
    spare: number,
  ): boolean;
  packCells(
    image: number,
    imageWidth: number,
    imageHeight: number,
    width: number,
    height: number,
    base: number,
    table: number,
    target: number,
  ): number;
  unpackRows(packed: number, width: number, count: number, target: number, stride: number, margin: number): void;
}

/** All that WebAssembly can address, less the module's own data. */
const MOST_ROOM_BYTES = 2 ** 32 - 2 ** 20;

export const texelWorkspace = workspaceOf<TexelKernels>(WASM, { halve: { power: Math.pow } });

/** The kernels, with a copy of `pixels` at the start of their room, and `moreBytes` after it. */
export function kernelsOn(pixels: Uint32Array, moreBytes: number): Workspace<TexelKernels> {
  if (pixels.byteLength + moreBytes > MOST_ROOM_BYTES) {
    throw new FaultError(
      'image/too-large',
      'The image and its mipmaps would take over 4 GiB to build. Make it smaller.',
    );
  }
  const kernels = texelWorkspace(pixels.byteLength + moreBytes);
  new Uint32Array(kernels.bytes.buffer, kernels.start).set(pixels);
  return kernels;
}
