import { join } from 'node:path';
import { DataLoadError } from '../../server/data-packs.ts';
import { describeLoad } from '../../server/data-report.ts';
import { GameServer, type ServerOptions } from '../../server/game-server.ts';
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
  { initialPacks, seed, preset }: ServerSettings,
  host: Pick<ServerOptions, 'extraCommands' | 'runner'>,
): Promise<GameServer> {
  const world = join(folder, WORLD_FOLDER);
  const game = await GameServer.open({
    storage: await WorldJournal.open(world),
    refusesUnsaved: true,
    packs: await diskPacks(folder, base),
    newWorld: { seed, preset, packs: { ...initialPacks, flags: [] } },
    safeMode,
    log,
    ...host,
  }).catch((cause) => {
    if (!(cause instanceof DataLoadError) || safeMode) throw cause;
    const [first, ...others] = cause.lines;
    for (const line of others) warn(line);
    const advice = 'Mend it, or pass --safe-mode to start with the vanilla pack alone.';
    throw new Error(`The data packs do not load. ${first} ${advice}`, { cause });
  });
  if (game.unsaved !== undefined) throw new Error(`The world in ${world} cannot be opened: ${game.unsaved}.`);

  for (const line of describeLoad(game.problems, MOST_PROBLEMS_SHOWN)) warn(line);
  return game;
}
