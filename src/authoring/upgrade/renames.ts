import { UNDYED_LEATHER } from '../../assets/equipment/asset.ts';
import { type Move, whatMoved } from '../../assets/moves/moves.ts';
import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { pngSize } from '../../formats/png/png.ts';
import type { Draft } from './draft.ts';
import { pathInPack, unlessFaulty } from './game-assets.ts';

/** Folders that moved with all that a pack keeps in them, and not only with the game's own files. In their order. */
const FOLDERS: readonly (readonly [rule: keyof VersionRules, path: RegExp, becomes: string])[] = [
  [
    'equipmentAssets',
    /^textures\/models\/armor\/(.+)_layer_1(_overlay)?\.png$/,
    'textures/entity/equipment/humanoid/$1$2.png',
  ],
  [
    'equipmentAssets',
    /^textures\/models\/armor\/(.+)_layer_2(_overlay)?\.png$/,
    'textures/entity/equipment/humanoid_leggings/$1$2.png',
  ],
  [
    'equipmentAssets',
    /^textures\/trims\/models\/armor\/(.+)_leggings\.png$/,
    'textures/trims/entity/humanoid_leggings/$1.png',
  ],
  ['equipmentAssets', /^textures\/trims\/models\/armor\/(.+\.png)$/, 'textures/trims/entity/humanoid/$1'],
  ['equipmentFolder', /^models\/(equipment\/.+\.json)$/, '$1'],
  ['paletteFolder', /^textures\/trims\/color_palettes\/(.+\.png)$/, 'textures/palettes/trim/$1'],
];

/** What mods read beside a texture: its glow, normals and shine. */
const COMPANION = /_[ens]\.png$/;

/** OptiFine's random looks of a texture, and their rules: the folder, the texture's path there, and the ending. */
const VARIANT = /^minecraft:optifine\/(mob|random\/entity)\/(.+?)((?:\.?\d+)?(?:_e)?\.(?:png|png\.mcmeta|properties))$/;

/** Undefined if nothing happened to the file. */
export function moveOf(draft: Draft, file: Id): Move | undefined {
  const known = whatMoved(file, draft.from.format, draft.to.format);
  if (known) return known;
  const [, from, to] = FOLDERS.find(([rule, path]) => draft.gains(rule) && path.test(pathOf(file))) ?? [];
  return from && to ? { file: `${namespaceOf(file)}:${pathOf(file).replace(from, to)}` } : undefined;
}

/** Where the very same file belongs now, if that is elsewhere. */
export function newPlaceOf(draft: Draft, file: Id): Id | undefined {
  const { file: target, layout } = moveOf(draft, file) ?? {};
  return layout || target === file || target?.includes('*') ? undefined : target;
}

/** Moves what only has another name now, and lists what needs a painter. */
export async function moveFiles(draft: Draft): Promise<void> {
  const moves = draft.ids().flatMap((file) => {
    // A .mcmeta without its image describes the game's.
    const described = file.replace(/\.mcmeta$/, '');
    const move = described !== file && draft.has(described) ? undefined : moveOf(draft, described);
    return move && draft.isOwn(file) ? { file: described, move } : [];
  });
  // Of two names for one file, the later is the better.
  moves.sort((a, b) => (b.move.left?.format ?? Infinity) - (a.move.left?.format ?? Infinity) || 0);
  for (const { file, move } of moves) {
    const { file: target, left, layout } = move;
    if (target && target !== file && draft.has(target)) continue;
    if (!target || target.includes('*')) reportRetired(draft, file, move);
    else if (layout && !(await isRepainted(draft, file, layout))) {
      const where =
        target === file
          ? 'Until it is repainted, it is drawn wrong.'
          : `Repaint it as ${pathInPack(target)}. Until then the game's own is drawn.`;
      draft.warn(
        file,
        'upgrade/repaint',
        `In ${layout.release} its layout went from ${layout.from.join('×')} to ${layout.to.join('×')}. ${where}`,
      );
    } else if (target !== file)
      moveWithCompanions(draft, file, target, left ? `renamed in ${left.release}` : 'its folder has moved');
  }
  for (const file of draft.ids(VARIANT)) moveVariant(draft, file);
  for (const file of draft.ids(/:(textures|models|blockstates)\//)) {
    const isRetired = draft.from.ids.has(file) && !draft.to.ids.has(file) && !/:models\/item\/|\.mcmeta$/.test(file);
    if (isRetired && !moveOf(draft, file)) reportRetired(draft, file, { file: undefined });
  }
}

function moveVariant(draft: Draft, file: Id): void {
  const [, folder, path, ending] = VARIANT.exec(file) as string[];
  const [, moved] =
    /:textures\/entity\/(.+)\.png$/.exec(newPlaceOf(draft, `minecraft:textures/entity/${path}.png`) ?? '') ?? [];
  const target = `minecraft:optifine/${folder}/${moved}${ending}`;
  if (moved && !draft.has(target)) draft.move(file, target, 'the texture that it varies has moved');
}

export function moveWithCompanions(draft: Draft, file: Id, target: Id, reason: string): void {
  const suffixes = file.endsWith('.png') && !COMPANION.test(file) ? ['', '_e', '_n', '_s'] : [''];
  for (const ending of suffixes.flatMap((suffix) => [`${suffix}$&`, `${suffix}$&.mcmeta`])) {
    const [old, now] = [file, target].map((id) => id.replace(/\.\w+$/, ending));
    if (draft.has(old) && !draft.has(now)) draft.move(old, now, reason);
  }
}

/** Only its shape can tell, where the two layouts differ in that. */
async function isRepainted(draft: Draft, file: Id, { from, to }: NonNullable<Move['layout']>): Promise<boolean> {
  if (!draft.has(file)) return false;
  // A sprite that says how it scales does not depend on the game's.
  if (draft.json(`${file}.mcmeta`)?.gui) return true;
  const bytes = await draft.read(file);
  const size = unlessFaulty(
    () => pngSize(bytes),
    (fault) => draft.reportUnread(file, fault.toFault()),
  );
  const fits = ([width, height]: readonly number[]): boolean => !!size && size.width * height === size.height * width;
  return fits(to) && !fits(from);
}

function reportRetired(draft: Draft, file: Id, { file: parts, left }: Move): void {
  if (draft.needed.has(file)) return;
  const cause = left ? `Since ${left.release} the game does not use it` : 'The game no longer uses it';
  if (parts) draft.warn(file, 'upgrade/repaint', `${cause}. Paint its parts as ${pathInPack(parts)}.`);
  else
    draft.warn(
      file,
      'upgrade/retired',
      `${cause}, and no file simply took its place. Delete it, unless a mod reads it.`,
    );
}

/** Armour of the pack's own, which `equippable` can name once it has an asset. */
export function addEquipmentAssets(draft: Draft): void {
  if (!draft.gains('equipmentAssets')) return;
  const { equipmentFolder } = draft.to.rules;
  for (const file of draft.ids(/:textures\/entity\/equipment\/humanoid(_leggings)?\/.+\.png$/)) {
    const [, namespace, type, name] = /^(.+):textures\/entity\/equipment\/(\w+)\/(.+)\.png$/.exec(file) as string[];
    const asset = `${namespace}:${equipmentFolder ? '' : 'models/'}equipment/${name}.json`;
    if (draft.to.ids.has(file) || draft.to.ids.has(asset) || COMPANION.test(file) || name.endsWith('_overlay'))
      continue;
    if (Object(draft.json(asset)?.layers)[type]) continue;
    const json = draft.editable(asset, 'armour is described by an equipment asset now');
    const texture = `${namespace}:${name}`;
    const overlay = draft.has(file.replace(/\.png$/, '_overlay.png')) && { texture: `${texture}_overlay` };
    const layers = overlay ? [{ texture, dyeable: { color_when_undyed: UNDYED_LEATHER } }, overlay] : [{ texture }];
    if (json) json.layers = { ...Object(json.layers), [type]: layers };
  }
}
