import { readdir } from 'node:fs/promises';
import type { Style } from './styles/style.ts';

/** By path from the pack's root. A string is written as text and an object as JSON. */
export type ExtraFiles = Readonly<Record<string, Uint8Array | string | object>>;

/** What each module in `extras` exports. */
export interface Extra {
  files(style: Style): ExtraFiles | Promise<ExtraFiles>;
  /** Whether every pack gets these files, each in its own style. Otherwise only `vanilla` does. */
  readonly inEveryPack?: boolean;
}

export async function loadExtras(): Promise<Extra[]> {
  const names = await readdir(new URL('extras', import.meta.url));
  const modules = names.filter((name) => /(?<!\.test)\.ts$/.test(name)).sort();
  return Promise.all(modules.map((name) => import(new URL(`extras/${name}`, import.meta.url).href)));
}
