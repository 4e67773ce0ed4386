import type { BuildInput, SaveFolder } from '../formats/builds/build.ts';
import { listedFolder } from '../formats/builds/save-folder.ts';
import { type ServedBuild, servedInput } from '../formats/builds/served.ts';
import { blobSource } from '../zpak/range-source.ts';
import type { BuildContent } from './build-store.ts';
import { ifPresent } from './handle-folder.ts';

/** Where a build's bytes are, in a form that can be posted to a worker. */
export type BuildSource = { readonly name: string } & (
  | { readonly content: BuildContent }
  | { readonly served: ServedBuild }
);

function saveFolderOf(root: FileSystemDirectoryHandle): SaveFolder {
  async function directoryAt(steps: readonly string[]): Promise<FileSystemDirectoryHandle> {
    let directory = root;
    for (const step of steps) if (step !== '') directory = await directory.getDirectoryHandle(step);
    return directory;
  }
  async function fileAt(steps: readonly string[]): Promise<File> {
    const directory = await directoryAt(steps.slice(0, -1));
    return (await directory.getFileHandle(steps[steps.length - 1])).getFile();
  }
  return {
    async list(path) {
      const children = [];
      const directory = await ifPresent(directoryAt(path.split('/')));
      for await (const { name, kind } of directory?.values() ?? []) {
        children.push({ name, isDirectory: kind === 'directory' });
      }
      return children;
    },
    async open(path) {
      const file = await ifPresent(fileAt(path.split('/')));
      return file && blobSource(file);
    },
  };
}

export async function inputOf(source: BuildSource): Promise<BuildInput> {
  if ('served' in source) return servedInput(location.origin, source.served);
  const { name, content } = source;
  if (content instanceof Blob) return { name, file: blobSource(content) };
  return { name, folder: 'kind' in content ? saveFolderOf(content) : listedFolder(content, blobSource) };
}
