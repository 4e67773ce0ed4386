import { FaultError, messageOf, problemAt } from '../core/problem.ts';
import type { GameVersion } from '../core/versions.ts';
import { type LoadedPack, loadPack } from '../packs/load-pack.ts';
import type { PackFiles } from '../packs/pack-files.ts';
import type { OpenedSource } from '../packs/pack-source.ts';
import { sameItems } from '../reload/recorder.ts';
import { type Offer, PermissionLapsedError } from './offer.ts';
import { isNoUseRetrying } from './url-source.ts';

/** An offer that has been opened. 'dropped' is a pack that the game would not list, such as one with a broken `pack.mcmeta`. */
export type OpenPack =
  | (Extract<LoadedPack, { ok: true }> & { readonly status: 'ready'; readonly files: PackFiles })
  | (Omit<Extract<LoadedPack, { ok: false }>, 'ok'> & { readonly status: 'dropped' | 'lapsed' | 'unavailable' });

/** Reads one offer's `pack.mcmeta`, again only when it has changed. */
export class PackReader {
  state: OpenPack | undefined;
  readonly #offer: Offer;
  #loaded: { readonly inputs: readonly unknown[]; readonly pack: LoadedPack } | undefined;

  constructor(offer: Offer) {
    this.#offer = offer;
  }

  /** Never rejects. A pack that is out of reach is tried twice. It is opened while `version` is still awaited. */
  async read(
    version: GameVersion | Promise<GameVersion>,
    { rescan = false, coverOnly = false } = {},
  ): Promise<OpenPack> {
    const { source } = this.#offer;
    const attempt = async (rescan: boolean): Promise<OpenPack> =>
      this.#load(await (coverOnly && source.openCover ? source.openCover() : source.open({ rescan })), await version);
    this.state = await attempt(rescan)
      .catch((error) => (error instanceof FaultError || isNoUseRetrying(error) ? Promise.reject(error) : attempt(true)))
      .catch((error) => this.#failed(error));
    return this.state;
  }

  skip(cause: string): OpenPack {
    this.state = this.#failed(new Error(cause));
    return this.state;
  }

  forget(): void {
    this.#loaded = undefined;
  }

  async #load({ files, problems, base }: OpenedSource, version: GameVersion): Promise<OpenPack> {
    if (base) throw new FaultError('pack/is-a-jar', 'This is a client jar, which can only be the base.');
    const inputs = [files.files.get('pack.mcmeta')?.key, version.id, problems];
    if (!this.#loaded || !sameItems(this.#loaded.inputs, inputs)) {
      const { id } = this.#offer;
      // An archive names its problems after its file, which a server's pack does not go by.
      const own = problems?.map((problem) => ({ ...problem, pack: id }));
      this.#loaded = { inputs, pack: await loadPack({ id, files, tree: 'assets', version, problems: own }) };
    }
    const { pack } = this.#loaded;
    if (!pack.ok) return { status: 'dropped', problem: pack.problem, declared: pack.declared };
    return { ...pack, status: 'ready', files, stacked: { ...pack.stacked, layers: [{ files }] } };
  }

  #failed(error: unknown): OpenPack {
    const location = { pack: this.#offer.id, path: '' };
    if (error instanceof FaultError) return { status: 'dropped', problem: problemAt(location, error.toFault()) };
    const message = `The pack is out of reach, so it is skipped, but it stays selected. ${messageOf(error)}`;
    return {
      status: error instanceof PermissionLapsedError ? 'lapsed' : 'unavailable',
      problem: problemAt(location, { severity: 'warning', code: 'pack/unavailable', message }),
    };
  }
}
