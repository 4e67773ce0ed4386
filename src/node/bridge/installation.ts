import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { messageOf } from '../../core/problem.ts';
import { parseJson } from '../../formats/json/parse.ts';

/** One version of a game that a launcher has installed. */
export interface Installation {
  readonly directory: string;
  readonly jar: string;
  /** The path of its asset index, if its profile names one. */
  readonly assetIndex?: string;
}

const NAME = v.pipe(v.string(), v.regex(/^(?!\.\.?$)[^/\\]+$/));
const PROFILE = v.object({
  inheritsFrom: v.optional(NAME),
  assetIndex: v.optional(v.object({ id: NAME })),
  assets: v.optional(NAME),
  releaseTime: v.optional(v.string()),
});
type Profile = v.InferOutput<typeof PROFILE>;

/** Without a version, takes the newest that has a jar of its own. */
export function findInstallation(directory: string, version?: string): Installation {
  const versions = join(directory, 'versions');
  if (!existsSync(versions))
    throw new Error(`${directory} has no "versions" folder. Name the game's .minecraft folder.`);
  const installed = readdirSync(versions);
  const jarOf = (name: string): string => join(versions, name, `${name}.jar`);
  const profileOf = (name: string): Profile => readProfile(join(versions, name, `${name}.json`));
  const releaseOf = (name: string): number =>
    Date.parse(profileOf(name).releaseTime ?? '') || statSync(jarOf(name)).mtimeMs;

  const playable = installed.filter((name) => existsSync(jarOf(name)));
  const newest = (): string | undefined =>
    playable
      .filter((name) => !profileOf(name).inheritsFrom)
      .sort((a, b) => releaseOf(b) - releaseOf(a))
      .at(0);
  const asked = version ?? newest();
  // A mod loader's profile stands on a plain version.
  const name = asked !== undefined && installed.includes(asked) ? (profileOf(asked).inheritsFrom ?? asked) : asked;
  if (name === undefined || !playable.includes(name)) {
    const choices = playable.length > 0 ? `It has: ${playable.join(', ')}.` : 'Start the game once from its launcher.';
    throw new Error(`${versions} has no jar${name === undefined ? '' : ` of version ${name}`}. ${choices}`);
  }
  const { assetIndex, assets = assetIndex?.id } = profileOf(name);
  const index = assetIndex?.id ?? assets;
  return { directory, jar: jarOf(name), assetIndex: index && join(directory, 'assets', 'indexes', `${index}.json`) };
}

function readProfile(path: string): Profile {
  if (!existsSync(path)) return {};
  try {
    return v.parse(PROFILE, parseJson(readFileSync(path), 'strict').value);
  } catch (cause) {
    throw new Error(`${path} is not a launcher profile: ${messageOf(cause)}`, { cause });
  }
}
