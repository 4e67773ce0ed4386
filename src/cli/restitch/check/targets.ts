import { type GameVersion, haveSameFormats } from '../../../core/versions.ts';
import { declaredVersions, ownVersion } from '../../../packs/own-version.ts';
import { findGame, type Game, type GameFlags } from '../find-game.ts';
import { artAs } from './art-as.ts';
import type { GameNames } from './game-names.ts';
import { gameFor, type NamedPack, type NamedStack, openedPacks, openVanilla } from './open-packs.ts';
import { parseVersions } from './version-list.ts';

/** One version to judge the packs by, with its jar if one was asked for. */
export interface Target {
  readonly version: GameVersion;
  readonly game?: Game;
}

/** Without `asked`, the jar's version, or else the packs' own. */
export async function oneTarget(packs: readonly NamedPack[], flags: GameFlags, asked?: string): Promise<Target> {
  const { game, version } = await gameFor(packs, flags, asked);
  return { game, version: version ?? (await ownVersion(openedPacks(packs))) };
}

/** A jar serves only for its own version. */
export async function severalTargets(
  packs: readonly NamedPack[],
  flags: GameFlags,
  asked: readonly string[],
): Promise<Target[]> {
  const declared = await Promise.all(openedPacks(packs).map(declaredVersions));
  const named = await findGame({ base: flags.base });
  const targets: Target[] = [];
  for (const version of parseVersions(asked, declared.flat())) {
    const suits = (other: GameVersion): boolean => haveSameFormats(other, version);
    const game = named && suits(named.version) ? named : await findGame({ minecraft: flags.minecraft }, { suits });
    targets.push({ version, game: game && suits(game.version) ? game : undefined });
  }
  return targets;
}

/** With no jar, our art is read by the version's rules, and the version's lists tell what the game would have. */
export async function openTarget(
  packs: readonly NamedPack[],
  { version, game }: Target,
): Promise<{ stack: NamedStack; names?: GameNames }> {
  const base = await openVanilla(game);
  if (game) return { stack: { base, packs, version } };
  const { GameNames } = await import('./game-names.ts');
  const names = new GameNames(version.formats.assets[0]);
  return { stack: { base: await artAs(version, base, names, packs), packs, version }, names };
}
