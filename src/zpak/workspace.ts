/** An instance's memory never shrinks, so one that needs more than this is not kept. */
export const MOST_KEPT_BYTES = 64 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

/** One of our WebAssembly modules, with room for a call's data. The room is not cleared. */
export interface Workspace<Exports> {
  readonly exports: Exports;
  /** All of its memory. */
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where the room begins, after the module's own data. */
  readonly start: number;
}

/** Compiles `base64` at first use. What the returned function gives is good until its next call. */
export function workspaceOf<Exports>(
  base64: string,
  imports?: WebAssembly.Imports,
): (roomBytes: number) => Workspace<Exports> {
  type Instance = Workspace<Exports & { readonly memory: WebAssembly.Memory }>;
  let compiled: WebAssembly.Module | undefined;
  let kept: Instance | undefined;

  function instantiate(): Instance {
    compiled ??= new WebAssembly.Module(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)));
    const exports = new WebAssembly.Instance(compiled, imports).exports as Instance['exports'];
    const bytes = new Uint8Array(exports.memory.buffer);
    return { exports, bytes, start: bytes.length };
  }

  function grown({ exports, bytes, start }: Instance, roomBytes: number): Instance {
    exports.memory.grow(Math.ceil((start + roomBytes - bytes.length) / PAGE_BYTES));
    return { exports, bytes: new Uint8Array(exports.memory.buffer), start };
  }

  return (roomBytes) => {
    if (roomBytes > MOST_KEPT_BYTES) return grown(instantiate(), roomBytes);
    kept ??= instantiate();
    if (kept.start + roomBytes > kept.bytes.length) kept = grown(kept, Math.min(2 * roomBytes, MOST_KEPT_BYTES));
    return kept;
  };
}
