import xxhash, { type XXHashAPI } from 'xxhash-wasm';

export interface StreamingHash {
  update(bytes: Uint8Array): void;
  digest(): bigint;
}

/** Input is copied into WebAssembly memory, which never shrinks, so it goes in by slices of this size. */
const SLICE_BYTES = 256 * 1024;

let loading: Promise<XXHashAPI> | undefined;
let loaded: XXHashAPI | undefined;

/** Must have resolved, once per thread, before anything is hashed. */
export async function initHash(): Promise<void> {
  loading ??= xxhash();
  loaded = await loading;
}

function api(): XXHashAPI {
  if (!loaded) throw new Error('Await initHash() before hashing.');
  return loaded;
}

export function createHash(): StreamingHash {
  const state = api().create64();
  return {
    update(bytes) {
      for (let at = 0; at < bytes.length; at += SLICE_BYTES) state.update(bytes.subarray(at, at + SLICE_BYTES));
    },
    digest: () => state.digest(),
  };
}

/** XxHash64 with seed 0. */
export function hashBytes(bytes: Uint8Array): bigint {
  if (bytes.length <= SLICE_BYTES) return api().h64Raw(bytes);
  const hash = createHash();
  hash.update(bytes);
  return hash.digest();
}

export function hashToHex(hash: bigint): string {
  return hash.toString(16).padStart(16, '0');
}
