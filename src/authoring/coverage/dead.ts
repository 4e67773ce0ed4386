import { BLOCKS_ATLAS, ITEMS_ATLAS } from '../../assets/atlases/atlas.ts';
import { atlasesListener } from '../../assets/atlases/listener.ts';
import { fileOfRecipe } from '../../assets/atlases/recipe.ts';
import { type Claim, isClaimedBy } from '../../assets/listener.ts';
import { whatMoved } from '../../assets/moves/moves.ts';
import { isGameSoundFile } from '../../assets/sounds/game-sounds.ts';
import { type Id, idOfFile, isValidNamespace, isValidPath, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { FileLocation, Problem } from '../../core/problem.ts';
import { isJunk } from '../../packs/junk.ts';
import type { Loaded } from '../../reload/reload.ts';
import { METADATA_SUFFIX } from '../../resources/layer-index.ts';
import { CLAIMS } from '../advice/claims.ts';
import { unreachedFiles } from '../advice/unused.ts';
import type { Held } from '../diff/comparer.ts';
import { GAME_NAMESPACE, pathOfAsset } from './game-files.ts';

export const DEAD_REASONS = {
  moved: 'this version has it under another name',
  dropped: 'only other versions have it',
  unused: 'neither the game nor a pack refers to it',
  name: 'the game refuses its name',
  orphan: 'the file that it describes is absent or dead',
} as const;

/** A pack's file that this version never reads. */
export interface DeadFile extends FileLocation {
  readonly id: Id;
  readonly held: Held;
  readonly reason: keyof typeof DEAD_REASONS;
  /** Where this version has it. A "*" stands for the files that it was split into. */
  readonly movedTo?: string;
}

export interface DeadQuery {
  readonly loaded: Loaded;
  readonly problems: readonly Problem[];
  readonly resourceFormat: number;
  readonly game: ReadonlyMap<Id, Held>;
  /** Each pack's files, by the pack's id. */
  readonly packs: ReadonlyMap<string, ReadonlyMap<Id, Held>>;
}

export const FOR_MODS = /^[^:]*:(optifine|mcpatcher)\//;
/** The launcher supplies these, so a jar says nothing of them. */
const LAUNCHERS = /^minecraft:(font\/(include\/)?unifont|textures\/gui\/title\/background\/panorama_)/;
/** The game lists these folders, but uses only what its code has a name for. */
const NAMED_BY_CODE = /^(blockstates|particles|atlases|texts)\/|\.png$/;
/** A server's items and data packs may name any. */
const NAMED_BY_DATA = /^textures\/(painting|gui\/sprites\/tooltip|gui\/advancements\/backgrounds)\/.*\.png$/;

export async function deadFiles(query: DeadQuery): Promise<DeadFile[]> {
  const { loaded, problems, resourceFormat, packs } = query;
  const ids = [...new Set([...packs.values()].flatMap((files) => [...files.keys()]))];
  const assets = ids.filter((id) => isLegal(id) && !id.endsWith(METADATA_SUFFIX));
  const isRead = readUnasked(query, assets);
  const unreached = new Set((await unreachedFiles(loaded, problems, assets, (id) => !isRead(id))).map(({ id }) => id));

  function verdictOn(id: Id): Pick<DeadFile, 'reason' | 'movedTo'> | undefined {
    if (FOR_MODS.test(id)) return undefined;
    if (!isLegal(id)) return { reason: 'name' };
    if (id.endsWith(METADATA_SUFFIX)) {
      const described = id.slice(0, -METADATA_SUFFIX.length);
      return unreached.has(described) || !loaded.snapshot.get(described) ? { reason: 'orphan' } : undefined;
    }
    if (!unreached.has(id)) return undefined;
    const move = moveOf(id, resourceFormat);
    if (!move) return { reason: 'unused' };
    return move.file ? { reason: 'moved', movedTo: pathOfAsset(move.file) } : { reason: 'dropped' };
  }
  return [...packs].flatMap(([pack, files]) =>
    [...files].flatMap(([id, held]) => {
      const verdict = !isJunk(held.file.path) && verdictOn(id);
      return verdict ? { pack, path: held.file.path, id, held, ...verdict } : [];
    }),
  );
}

function isLegal(id: Id): boolean {
  return isValidNamespace(namespaceOf(id)) && isValidPath(pathOf(id));
}

function moveOf(id: Id, format: number): ReturnType<typeof whatMoved> {
  return [0, Infinity].map((from) => whatMoved(id, from, format)).find((move) => move?.left);
}

/** Tells the files that count though no pack's file names them. In doubt a file counts: a dead one gets deleted. */
function readUnasked({ loaded, resourceFormat, game }: DeadQuery, assets: readonly Id[]): (id: Id) => boolean {
  const gameIds = [...game.keys()];
  // A claim covers every version. This one reads a folder if the game has a file there itself.
  const isRead = (claim: Claim): boolean => !claim.files.includes('*') || gameIds.some((id) => isClaimedBy(claim, id));
  const listed = CLAIMS.filter((claim) => !claim.byReference && isRead(claim));
  const stitched = spritesNamedByCode(loaded);
  // Before 1.21.5 such a file may name other programs than the game's.
  const namesPrograms = assets.some((id) => /^minecraft:shaders\/core\/.*\.json$/.test(id) && game.has(id));
  return (id) => {
    const path = pathOf(id);
    if (game.has(id) || FOR_MODS.test(id) || LAUNCHERS.test(id)) return true;
    if (path.startsWith('sounds/')) return isGameSoundFile(idOfFile(id, 'sounds', '.ogg'), resourceFormat);
    if (GAME_NAMESPACE.test(id)) {
      if (moveOf(id, resourceFormat)) return false;
      if (NAMED_BY_CODE.test(path) && !NAMED_BY_DATA.test(path)) return false;
      if (/^shaders\/core\/.*\.(json|[vf]sh)$/.test(path)) return namesPrograms && !path.endsWith('.json');
    }
    return NAMED_BY_DATA.test(path) || stitched.has(id) || listed.some((claim) => isClaimedBy(claim, id));
  };
}

/** The images in the atlases that are not for models. */
function spritesNamedByCode(loaded: Loaded): Set<Id> {
  const atlases = loaded.has(atlasesListener) ? Object.values(loaded.valueOf(atlasesListener)) : [];
  const files = atlases
    .filter(({ id }) => id !== BLOCKS_ATLAS && id !== ITEMS_ATLAS)
    .flatMap(({ recipes }) => [...recipes.values()].map(fileOfRecipe));
  return new Set(files);
}
