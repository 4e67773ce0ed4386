import { statSync } from 'node:fs';
import { FaultError, messageOf } from '../core/problem.ts';
import type { GameVersion } from '../core/versions.ts';
import { addOnOf, WHERE_THE_CLIENT_IS } from '../packs/jars.ts';
import type { PackFiles } from '../packs/pack-files.ts';
import { diskSource } from './disk-source.ts';

/** Advice on how to make a pack of it would mislead someone who meant to name a jar. */
const NO_PACK = ['pack/no-metadata', 'pack/nested-archive', 'pack/several-packs', 'pack/not-an-archive'];

/** Refuses all but a client jar. */
export async function openJar(path: string): Promise<{ files: PackFiles; version: GameVersion }> {
  try {
    if (statSync(path).isDirectory()) throw new Error(`It is a folder. ${WHERE_THE_CLIENT_IS}`);
    const { files, base } = await diskSource(path).open();
    if (base) return { files, version: base };
    const what = addOnOf(files.files) ?? 'a pack';
    throw new Error(`It is ${what}, not a client jar. Name it without --base. ${WHERE_THE_CLIENT_IS}`);
  } catch (cause) {
    const isNoPack = cause instanceof FaultError && NO_PACK.includes(cause.code);
    const reason = isNoPack ? `It is not a client jar. ${WHERE_THE_CLIENT_IS}` : messageOf(cause);
    throw new Error(`${path} cannot be the base. ${reason}`, { cause });
  }
}
