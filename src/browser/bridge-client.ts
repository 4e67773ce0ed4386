import { type Deferred, deferred } from '../core/deferred.ts';
import { BRIDGE_META, type BridgeCalls, type BridgeMessage } from '../packs/bridge/protocol.ts';
import type { Folder, FolderChange, FolderWatch } from '../packs/folder/folder.ts';

const RECONNECT_MS = 1000;

/** The page's end of the folder bridge. It connects again by itself when the command is restarted. */
export class BridgeClient {
  readonly #url: string;
  readonly #calls = new Map<number, Deferred<unknown>>();
  readonly #watches = new Map<number, (change: FolderChange) => void>();
  #socket: Promise<WebSocket> | undefined;
  #onReconnect = (): void => {};
  #serial = 0;

  /** Undefined on a page that no bridge serves. */
  static ofPage(): BridgeClient | undefined {
    const path = document.querySelector<HTMLMetaElement>(`meta[name="${BRIDGE_META}"]`)?.content;
    return path === undefined ? undefined : new BridgeClient(`ws://${location.host}${path}`);
  }

  private constructor(url: string) {
    this.#url = url;
  }

  onReconnect(listener: () => void): void {
    this.#onReconnect = listener;
  }

  async call<Name extends keyof BridgeCalls>(
    call: Name,
    ...args: Parameters<BridgeCalls[Name]>
  ): Promise<ReturnType<BridgeCalls[Name]>> {
    const socket = await this.#connect();
    const id = ++this.#serial;
    const reply = deferred<unknown>();
    this.#calls.set(id, reply);
    socket.send(JSON.stringify({ id, call, args }));
    return reply.promise as Promise<ReturnType<BridgeCalls[Name]>>;
  }

  folder(source: string): Folder {
    return {
      children: () => this.call('children', source),
      scan: (paths) => this.call('scan', source, paths),
      read: (paths) => this.call('read', source, paths),
      watch: (directories, onChange) => this.watch(source, directories, onChange),
    };
  }

  watch(source: string, directories: readonly string[], onChange: (change: FolderChange) => void): FolderWatch {
    const id = ++this.#serial;
    this.#watches.set(id, onChange);
    return {
      ready: this.call('watch', id, source, directories),
      stop: () => {
        // A closed connection has ended its watches already.
        if (this.#watches.delete(id)) this.call('unwatch', id).catch(() => {});
      },
    };
  }

  #connect(): Promise<WebSocket> {
    this.#socket ??= new Promise((resolve, reject) => {
      const socket = new WebSocket(this.#url);
      socket.binaryType = 'arraybuffer';
      let awaited: { readonly id: number; readonly sizes: readonly number[] } | undefined;
      let opened = false;
      socket.onopen = () => {
        opened = true;
        resolve(socket);
      };
      socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
        if (typeof data !== 'string') return awaited && this.#take(awaited.id)?.resolve(split(data, awaited.sizes));
        const message = JSON.parse(data) as BridgeMessage;
        if ('watch' in message) this.#watches.get(message.watch)?.(message.change);
        else if ('sizes' in message) awaited = message;
        else if ('error' in message) this.#take(message.id)?.reject(new Error(message.error));
        else this.#take(message.id)?.resolve(message.result);
      };
      socket.onclose = () => {
        const error = new Error('The command that serves it has stopped. Start it again.');
        this.#socket = undefined;
        reject(error);
        for (const id of [...this.#calls.keys()]) this.#take(id)?.reject(error);
        if (opened) this.#reconnect();
      };
    });
    return this.#socket;
  }

  /** The watchers are told only once the bridge is back, so that the picture stays as it is meanwhile. */
  #reconnect(): void {
    const lost = [...this.#watches.values()];
    this.#watches.clear();
    const attempt = (): void => {
      this.#connect().then(
        () => {
          for (const onChange of lost) onChange('unknown');
          this.#onReconnect();
        },
        () => setTimeout(attempt, RECONNECT_MS),
      );
    };
    setTimeout(attempt, RECONNECT_MS);
  }

  #take(id: number): Deferred<unknown> | undefined {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    return call;
  }
}

function split(joined: ArrayBuffer, sizes: readonly number[]): (Uint8Array<ArrayBuffer> | undefined)[] {
  let end = 0;
  return sizes.map((size) => {
    if (size < 0) return undefined;
    end += size;
    return new Uint8Array(joined.slice(end - size, end));
  });
}
