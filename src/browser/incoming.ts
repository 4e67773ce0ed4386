import { mapConcurrently } from '../core/concurrency.ts';
import { parseHttpUrl } from '../zpak/http-request.ts';

/** What the user dropped, picked or typed. A folder to which the browser gives no handle comes as its files, by path. */
export type Incoming =
  | { readonly kind: 'file'; readonly name: string; readonly file: File }
  | { readonly kind: 'url'; readonly name: string; readonly url: string; readonly signal: AbortSignal }
  | { readonly kind: 'handle'; readonly name: string; readonly handle: FileSystemDirectoryHandle }
  | { readonly kind: 'files'; readonly name: string; readonly files: ReadonlyMap<string, File> };

const CALLS_AT_ONCE = 32;

/** `onDrop` gets a promise for each item, in the order of the drop. */
export function acceptDrops(target: Window, onDrop: (items: Promise<Incoming>[]) => void): void {
  const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes('Files') ?? false;
  target.addEventListener('dragover', (event) => carriesFiles(event) && event.preventDefault());
  target.addEventListener('drop', (event) => {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    onDrop([...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === 'file').map(fromDropped));
  });
}

async function fromDropped(item: DataTransferItem): Promise<Incoming> {
  // An item can be asked only during its event, so before any await.
  const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
  if (entry?.isDirectory) {
    const { name } = entry;
    const handle = await item.getAsFileSystemHandle?.().catch(() => null);
    if (handle) return { kind: 'handle', name, handle: handle as FileSystemDirectoryHandle };
    return { kind: 'files', name, files: new Map(await filesBelow(entry as FileSystemDirectoryEntry, '')) };
  }
  if (!file)
    throw new Error('The browser could not open what was dropped. Save it to a folder, and drop it from there.');
  return { kind: 'file', name: file.name, file };
}

async function filesBelow(directory: FileSystemDirectoryEntry, prefix: string): Promise<[string, File][]> {
  const reader = directory.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch.filter((entry) => entry.name !== '.git'));
  }
  const found = await mapConcurrently(entries, CALLS_AT_ONCE, async (entry): Promise<[string, File][]> => {
    const path = prefix + entry.name;
    if (entry.isDirectory) return filesBelow(entry as FileSystemDirectoryEntry, `${path}/`);
    return [[path, await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject))]];
  });
  return found.flat();
}

/** A pack is named after the last step of its address. */
export function urlIncoming(address: string, signal: AbortSignal): Incoming {
  const url = parseHttpUrl(address.trim());
  const last = url.pathname.split('/').findLast((step) => step !== '') ?? url.hostname;
  // Unlike decodeURIComponent, this lets a stray "%" pass.
  const name = new URLSearchParams(`name=${last.replace(/[+&]/g, encodeURIComponent)}`).get('name') as string;
  return { kind: 'url', name, url: url.href, signal };
}

export async function pickFiles(accept = '.zip,.jar,.zpak'): Promise<Incoming[]> {
  const files = await pickWithInput({ multiple: true, accept });
  return files.map((file) => ({ kind: 'file', name: file.name, file }));
}

export async function pickFolder(): Promise<Incoming[]> {
  if (window.showDirectoryPicker) {
    const handle = await pickHandle();
    return handle ? [{ kind: 'handle', name: handle.name, handle }] : [];
  }
  const picked = await pickWithInput({ webkitdirectory: true });
  if (picked.length === 0) return [];
  const [name] = picked[0].webkitRelativePath.split('/', 1);
  const files = new Map(picked.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]));
  return [{ kind: 'files', name, files }];
}

/** Undefined if the user cancels. */
export async function pickHandle(): Promise<FileSystemDirectoryHandle | undefined> {
  try {
    return await window.showDirectoryPicker?.({ id: 'packs', mode: 'read' });
  } catch (error) {
    if ((error as Error).name === 'AbortError') return undefined;
    throw error;
  }
}

function pickWithInput(settings: { multiple?: boolean; accept?: string; webkitdirectory?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' }, settings);
  return new Promise((resolve) => {
    input.onchange = () => resolve([...(input.files ?? [])]);
    input.oncancel = () => resolve([]);
    input.click();
  });
}
