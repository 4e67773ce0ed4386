import { type AssetListener, type Claim, isClaimedBy } from '../../assets/listener.ts';
import { LISTENERS } from '../../assets/listeners.ts';
import type { Id } from '../../core/identifier.ts';

const MODDED = {
  code: 'optifine/not-previewed',
  reason:
    'only OptiFine and mods like it read them. Restitch shows connected, emissive and random textures in "optifine", but not custom items, entity models, skies or the rest.',
};

/** Every listener's, and the folders that mods read. */
export const CLAIMS: readonly Claim[] = [
  { files: 'optifine/*', notPreviewed: MODDED },
  { files: 'mcpatcher/*', notPreviewed: MODDED },
  ...LISTENERS.flatMap(({ claims }) => claims),
];

const [FILLED_IN, NEVER_FILLED_IN] = [true, false].map((wanted) =>
  CLAIMS.filter((claim) => claim.fillsIn === wanted).map(
    ({ files }) => `assets/minecraft/${files.replace(/^.*:|\*.*/g, '')}`,
  ),
);

function claimsOn(file: Id): Claim[] {
  return CLAIMS.filter((claim) => isClaimedBy(claim, file));
}

export function listenersOf(file: Id): AssetListener[] {
  return LISTENERS.filter(({ claims }) => claims.some((claim) => isClaimedBy(claim, file)));
}

export function isMerged(file: Id): boolean {
  return claimsOn(file).some(({ merged }) => merged);
}

export function isReadByReference(file: Id): boolean {
  const claims = claimsOn(file);
  return claims.length > 0 && claims.every(({ byReference }) => byReference);
}

/** For `openBase`. It asks of every file of the art, so the paths' starts are worked out once. */
export function fillsIn(path: string): boolean {
  const begins = (start: string): boolean => path.startsWith(start);
  return FILLED_IN.some(begins) && !NEVER_FILLED_IN.some(begins);
}
