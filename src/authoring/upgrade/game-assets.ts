import type { Id } from '../../core/identifier.ts';
import { namespaceOf, pathOf } from '../../core/identifier.ts';
import { FaultError } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import type { GameVersion } from '../../core/versions.ts';
import { parseJson } from '../../formats/json/parse.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { type Fields, objectOf } from './json.ts';

export interface Jar {
  readonly files: PackFiles;
  readonly version: GameVersion;
}

export const pathInPack = (file: Id): string => `assets/${namespaceOf(file)}/${pathOf(file)}`;

export function fileAtPath(path: string): Id | undefined {
  const [, namespace, rest] = /^assets\/([a-z0-9_.-]+)\/([a-z0-9_./-]+)$/.exec(path) ?? [];
  return rest ? `${namespace}:${rest}` : undefined;
}

/** The files whose JSON an upgrade looks into. */
export const KNOWN_JSON =
  /:((models|blockstates|items|atlases|font|lang|equipment)\/.*\.json|sounds\.json|textures\/.*\.png\.mcmeta)$/;

/** The assets of one version of the game. */
export class GameAssets {
  readonly version: GameVersion;
  readonly format: number;
  readonly rules: VersionRules;
  readonly ids: ReadonlySet<Id>;
  readonly #files: PackFiles;
  /** Parsed when first asked for. */
  readonly #json = new Map<Id, () => Fields | undefined>();

  private constructor({ files, version }: Jar) {
    this.version = version;
    [this.format] = version.formats.assets;
    this.rules = rulesFor(this.format);
    this.ids = new Set([...files.files.keys()].flatMap((path) => fileAtPath(path) ?? []));
    this.#files = files;
  }

  static async open(jar: Jar): Promise<GameAssets> {
    const assets = new GameAssets(jar);
    const ids = [...assets.ids].filter((id) => KNOWN_JSON.test(id));
    const raw = await jar.files.read(ids.map(pathInPack));
    await forEachSliced(ids.entries(), ([at, id]) => {
      let value: Fields | undefined;
      assets.#json.set(id, () => (value ??= objectOf(parseJson(unpackFile(raw[at]), 'lenient').value)));
    });
    return assets;
  }

  /** Not to be edited. */
  json(file: Id): Fields | undefined {
    return this.#json.get(file)?.();
  }

  async read(files: readonly Id[]): Promise<Uint8Array[]> {
    return (await this.#files.read(files.map(pathInPack))).map((raw) => unpackFile(raw));
  }
}

/** Only a file's own fault is passed over. */
export function unlessFaulty<Value>(read: () => Value, onFault: (fault: FaultError) => void): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    onFault(error);
    return undefined;
  }
}
