import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { OpenedBase } from '../../packs/base.ts';
import type { StackedPack } from '../../packs/pack.ts';
import type { PackFile, PackFiles, RawFile } from '../../packs/pack-files.ts';
import { type Comparer, type Held, heldIn, readHeld } from '../diff/comparer.ts';
import { assetsOfPack, gameFiles } from './game-files.ts';

/** What the world is drawn with. Not tables of colours, nor the trims that are looked up in them. */
const IN_THE_WORLD =
  /^minecraft:textures\/(block|item|entity|models|painting|particle|map|environment(?!\/clouds))\/.*\.png$/;

/**
 * The same stack, in which every texture that is still vanilla reads as a tinted copy: the base's own, and a pack's
 * that is identical to it. Paths stay, so whatever draws a texture draws the tint, and a painted one hides it.
 */
export async function withVanillaTinted(
  packs: readonly StackedPack[],
  base: Pick<OpenedBase, 'stacked' | 'files'>,
  comparer: Comparer,
): Promise<StackedPack[]> {
  const game = new Map<Id, Held>([...gameFiles(base)].filter(([id]) => IN_THE_WORLD.test(id)));
  const pairs = packs
    .filter(({ id }) => id !== base.stacked.id)
    .flatMap((pack) => [...assetsOfPack(pack)])
    .flatMap(([id, held]) => (game.has(id) ? [[game.get(id) as Held, held] as const] : []));
  const likenesses = await comparer.compare(pairs);
  const identical = pairs.filter((_, at) => likenesses[at].verdict !== 'changed').map(([, held]) => held);
  const vanilla = [...game.values(), ...identical];
  return packs.map((pack) => ({
    ...pack,
    layers: pack.layers.map((layer) => {
      const own = vanilla.filter(({ source }) => source === layer.files).map(({ file }) => file);
      return own.length > 0 ? { ...layer, files: tinted(layer.files, own, comparer) } : layer;
    }),
  }));
}

/** So that a reload sees no change in a pack that has had none. */
const made = new WeakMap<LayeredMap<PackFile>, { count: number; files: LayeredMap<PackFile> }>();

function tinted(source: PackFiles, vanilla: readonly PackFile[], comparer: Comparer): PackFiles {
  const known = made.get(source.files);
  const isKnown = known?.count === vanilla.length && vanilla.every((file) => known.files.get(file.path) !== file);
  const files = isKnown
    ? known.files
    : source.files.with(vanilla.map((file) => [file.path, { ...file, key: `${file.key} tinted` }]));
  made.set(source.files, { count: vanilla.length, files });
  return {
    files,
    async read(paths) {
      const all = paths.map((path) => heldIn(source, path) as Held);
      const isTinted = ({ file }: Held): boolean => files.get(file.path) !== file;
      const jobs = all.filter(isTinted).map((held) => ({ files: [held], params: undefined }));
      const [changed, plain] = await Promise.all([
        comparer.run<RawFile>('tintImages', jobs),
        readHeld(all.filter((held) => !isTinted(held))),
      ]);
      const [nextChanged, nextPlain] = [changed.values(), plain.values()];
      return all.map((held) => (isTinted(held) ? nextChanged : nextPlain).next().value as RawFile);
    },
  };
}
