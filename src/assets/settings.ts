import { stateKey } from '../reload/shared-state.ts';

/** What the client's listeners depend on besides the packs. A memo that uses one of these lists it as an input. */
export interface AssetSettings {
  /** From 0 to 4. */
  readonly mipLevels: number;
  /** The side of an atlas page: the GPU's largest texture, or less. */
  readonly maxPageSize: number;
  /** Unset without a GPU. */
  readonly gpu?: Readonly<Record<'renderer' | 'vendor' | 'version', string>>;
  readonly language: string;
  /** The language codes that the selected packs declare. */
  readonly declaredLanguages: readonly string[];
  /** The major resource format of the base, which decides whose rules apply: 97 for 26.3. */
  readonly resourceFormat: number;
  /** That of the version that packs are judged by. Unset when there are none to judge. */
  readonly judgedFormat?: number;
  /** Nothing will be drawn, so a sprite keeps only its shape. */
  readonly withoutTexels?: boolean;
  /** Connected, emissive and random textures are left out, as in the plain game. */
  readonly withoutMods?: boolean;
  /** By pack: the lowest and highest major format that it says it is for. */
  readonly declaredFormats?: ReadonlyMap<string, readonly [low: number, high: number]>;
}

export const ASSET_SETTINGS = stateKey<AssetSettings>('asset settings');
