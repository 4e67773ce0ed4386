import type { FileStamp, FolderChange, FolderChild } from '../folder/folder.ts';

/** The page finds the bridge's address in a `<meta>` of this name, so that a static host is never asked for one. */
export const BRIDGE_META = 'restitch-bridge';
export const BRIDGE_PATH = '/@bridge';

export interface BridgedPack {
  /** Names it in calls. */
  readonly source: string;
  readonly name: string;
  readonly kind: 'folder' | 'archive';
  /** 'named' on the command line, 'found' in a game's `resourcepacks`, or standing in for a 'built_in' pack. */
  readonly role: 'named' | 'found' | 'built_in' | 'base';
}

export interface BridgeListing {
  readonly packs: readonly BridgedPack[];
  readonly hasAssetIndex: boolean;
}

type Bytes = Uint8Array<ArrayBuffer>;

/** What the page may ask of the bridge. An answer of bytes is always a list of them. */
export interface BridgeCalls {
  list(): BridgeListing;
  children(source: string): FolderChild[];
  scan(source: string, paths: readonly string[]): FileStamp[];
  read(source: string, paths: readonly string[]): (Bytes | undefined)[];
  /** `identity` differs once the archive has been replaced. */
  stat(source: string): { readonly size: number; readonly identity: string };
  range(source: string, identity: string, offset: number, length: number): [Bytes];
  assetIndex(): [Bytes | undefined];
  objects(hashes: readonly string[]): (Bytes | undefined)[];
  /** Changes come as `BridgeEvent`s with this `watch`, until `unwatch`. An archive has no directories. */
  watch(watch: number, source: string, directories: readonly string[]): void;
  unwatch(watch: number): void;
}

export interface BridgeRequest {
  readonly id: number;
  readonly call: keyof BridgeCalls;
  readonly args: readonly unknown[];
}

export interface BridgeEvent {
  readonly watch: number;
  readonly change: FolderChange;
}

/** After a reply with `sizes` comes one binary message: those files end to end, -1 standing for one that is absent. */
export type BridgeMessage =
  | BridgeEvent
  | { readonly id: number; readonly result?: unknown }
  | { readonly id: number; readonly sizes: readonly number[] }
  | { readonly id: number; readonly error: string };
