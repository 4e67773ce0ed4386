import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { parseJson } from '../../formats/json/parse.ts';

// The launchers' own files, as far as they are read here.

/** It becomes part of a path. */
const NAME = v.pipe(v.string(), v.regex(/^(?!\.\.?$)[^/\\]+$/));
const TIME = v.fallback(v.optional(v.string()), undefined);

export const VERSION_FILE = v.object({
  inheritsFrom: v.optional(NAME),
  assetIndex: v.optional(v.object({ id: NAME })),
  assets: v.optional(NAME),
  releaseTime: TIME,
  type: v.optional(v.string()),
});

const PROFILE = v.object({ lastVersionId: NAME, gameDir: v.optional(v.string()), lastUsed: TIME });
export const OFFICIAL_PROFILES = v.object({
  profiles: v.record(v.string(), v.fallback(v.optional(PROFILE), undefined)),
});
export const CURSEFORGE_INSTANCE = v.object({ gameVersion: NAME, lastPlayed: TIME });
export const PRISM_INSTANCE = v.object({
  components: v.array(v.object({ uid: v.string(), version: v.optional(v.string()) })),
});

/** Undefined if it is absent or damaged: one such file must not hide the other versions. */
export function readRecord<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
): v.InferOutput<Schema> | undefined {
  try {
    return v.parse(schema, parseJson(readFileSync(path), 'strict').value);
  } catch {
    return undefined;
  }
}

export function lastLaunchOf(prismInstance: string): number {
  const path = join(prismInstance, 'instance.cfg');
  return Number(existsSync(path) && readFileSync(path, 'utf8').match(/^lastLaunchTime=(\d+)/m)?.[1]) || 0;
}

/** The game notes its data version in its options, which it saves at each start. */
export function lastRunIn(gameFolder: string): { dataVersion: number; lastPlayed: number } | undefined {
  const path = join(gameFolder, 'options.txt');
  const dataVersion = Number(existsSync(path) && readFileSync(path, 'utf8').match(/^version:(\d+)/m)?.[1]);
  return dataVersion ? { dataVersion, lastPlayed: statSync(path).mtimeMs } : undefined;
}

export function namesIn(directory: string): string[] {
  return existsSync(directory) && statSync(directory).isDirectory() ? readdirSync(directory).sort() : [];
}
