import { atlasesListener } from '../../../assets/atlases/listener.ts';
import { fontsListener } from '../../../assets/fonts/listener.ts';
import { languagesListener } from '../../../assets/languages/listener.ts';
import { type AssetListener, isClaimedBy } from '../../../assets/listener.ts';
import { modelsListener } from '../../../assets/models/listener.ts';
import { soundsListener } from '../../../assets/sounds/listener.ts';
import { texturesListener } from '../../../assets/textures/listener.ts';
import { VANILLA } from '../../../core/built-in.ts';
import { type Id, pathOf } from '../../../core/identifier.ts';
import type { StackedPack } from '../../../packs/pack.ts';
import type { Snapshot } from '../../../resources/snapshot.ts';
import { isModelFile, touchedBy } from './touched.ts';

/** What a reload goes over. */
export interface Scope {
  readonly snapshot: Snapshot;
  readonly listeners: readonly AssetListener[];
  /** One thread is done with it before others would have started. */
  readonly isSmall?: boolean;
}

/** Beyond so many files, finding out what they touch saves nothing. */
const MOST_FILES = 1000;
const SMALL_BYTES = 2 ** 18;
/** These can bear on any sprite or model. */
const FAR_REACHING = /^(atlases|optifine)\//;
const MODELS_SPRITES = /^textures\/(block|item)\//;

const namesOf = (...listeners: readonly { readonly name: string }[]): string[] => listeners.map(({ name }) => name);
/** Between them they judge the files that no listener claims. */
const ALWAYS = namesOf(texturesListener, atlasesListener, fontsListener);
/** These need no texture but those that a file names. */
const BY_NAME = [...ALWAYS, ...namesOf(modelsListener, languagesListener, soundsListener)];

/**
 * The part of the whole that gives the same verdict on the packs. The base is trusted, so a listener runs only if the
 * packs have its files, and the base's models and sprites are listed only if the packs touch them.
 */
export async function scopeOfPacks(whole: Scope, packs: readonly StackedPack[]): Promise<Scope> {
  const { snapshot } = whole;
  const ids = snapshot.packIds.flatMap((pack) => (pack === VANILLA ? [] : snapshot.idsOf(pack)));
  const own = [...new Set(ids.flatMap((id) => [id, id.replace(/\.mcmeta$/, '')]))];
  const reachesFar = packs.some(({ filter }) => filter) || own.some((id) => FAR_REACHING.test(pathOf(id)));
  const touched = !reachesFar && own.length <= MOST_FILES && (await touchedBy(own, snapshot));
  if (!touched) return whole;

  const wanted = new Set(ALWAYS);
  for (const { name, claims, needs = [] } of whole.listeners.toReversed()) {
    if (claims.some((claim) => own.some((id) => isClaimedBy(claim, id)))) wanted.add(name);
    // A repainted texture can break the base's models.
    if (name === modelsListener.name && [...touched].some(isModelFile)) wanted.add(name);
    if (wanted.has(name)) for (const need of needs) wanted.add(need.name);
  }
  const unlisted = [...wanted].every((name) => BY_NAME.includes(name)) ? /^textures\// : MODELS_SPRITES;
  const isListed = (id: Id): boolean => touched.has(id) || !(isModelFile(id) || unlisted.test(pathOf(id)));
  const bytes = [...touched].reduce((sum, id) => sum + (snapshot.get(id)?.size ?? 0), 0);
  return {
    isSmall: bytes <= SMALL_BYTES,
    listeners: whole.listeners.filter(({ name }) => wanted.has(name)),
    snapshot: snapshot.listingOnly(isListed),
  };
}
