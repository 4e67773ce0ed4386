import { join } from 'node:path';
import { DataLoadError, describeProblem } from '../../server/data-packs.ts';
import { type ExtraCommand, GameServer } from '../../server/game-server.ts';
import { type DataBase, diskPacks } from './disk-packs.ts';
import { WORLD_FOLDER } from './server-folder.ts';
import type { ServerSettings } from './settings.ts';
import { WorldJournal } from './world-journal.ts';

export interface WorldOptions {
  readonly folder: string;
  readonly base: DataBase;
  readonly safeMode?: boolean;
  log(text: string): void;
  warn(text: string): void;
}

const MOST_PROBLEMS_SHOWN = 20;

/** Rejects if the data packs do not load, or if what players build could not be kept. */
export async function openWorld(
  { folder, base, safeMode, log, warn }: WorldOptions,
  { initialPacks }: ServerSettings,
  extraCommands: readonly ExtraCommand[],
): Promise<GameServer> {
  const world = join(folder, WORLD_FOLDER);
  const game = await GameServer.open({
    storage: new WorldJournal(world),
    packs: await diskPacks(folder, base),
    newWorld: { packs: { ...initialPacks, flags: [] } },
    safeMode,
    extraCommands,
    log,
  }).catch((cause) => {
    if (!(cause instanceof DataLoadError) || safeMode) throw cause;
    const advice = 'Mend it, or pass --safe-mode to start with the vanilla pack alone.';
    throw new Error(`The data packs do not load. ${cause.message} ${advice}`, { cause });
  });
  if (game.unsaved !== undefined) throw new Error(`The world in ${world} cannot be opened: ${game.unsaved}.`);

  const problems = game.problems.filter(({ severity }) => severity !== 'info');
  for (const problem of problems.slice(0, MOST_PROBLEMS_SHOWN)) warn(describeProblem(problem));
  const more = problems.length - MOST_PROBLEMS_SHOWN;
  if (more > 0) warn(`There are ${more} more problems. An operator's Problems panel lists them all.`);
  return game;
}
