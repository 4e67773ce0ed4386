import { type MemoryFiles, memoryFiles } from '../memory-files.ts';

/** By path. An object is written as indented JSON. */
export type TestFiles = Readonly<Record<string, string | object | Uint8Array | undefined>>;

export function bytesOf(content: string | object | Uint8Array): Uint8Array {
  if (content instanceof Uint8Array) return content;
  return new TextEncoder().encode(typeof content === 'string' ? content : JSON.stringify(content, null, 2));
}

/** With `earlier`, an edit of it, in which undefined removes a path. */
export function filesOf(files: TestFiles, earlier?: MemoryFiles): Promise<MemoryFiles> {
  return memoryFiles(
    Object.entries(files).map(([path, content]) => [path, content === undefined ? undefined : bytesOf(content)]),
    earlier,
  );
}
