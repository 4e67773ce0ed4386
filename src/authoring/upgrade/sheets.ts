import { MAP_DECORATIONS } from '../../assets/gui/menus/names.ts';
import { SHEET_PLACES, type SheetPlace } from '../../assets/gui/old-sheets.ts';
import { MOON_PHASE_NAMES } from '../../core/environment.ts';
import { fileIdOf, type Id } from '../../core/identifier.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { decodePng } from '../../formats/png/png.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import type { Draft } from './draft.ts';
import { placesOf } from './find-sprite.ts';
import { unlessFaulty } from './game-assets.ts';
import { moveOf } from './renames.ts';

/** By the sprite's file, as the first version with sprites named it. */
type Places = Map<Id, SheetPlace>;

function grid(sheet: string, columns: number, rows: number, folder: string, names: readonly string[]): Places {
  const place = { file: `minecraft:textures/${sheet}.png`, nominal: [columns, rows], size: [1, 1] } as const;
  return new Map(
    names.map((name, at) => [
      `minecraft:textures/${folder}/${name}.png`,
      { ...place, origin: [at % columns, Math.floor(at / columns)] },
    ]),
  );
}

function knownPlaces(draft: Draft): Places {
  const decorations = MAP_DECORATIONS.slice(0, MAP_DECORATIONS.indexOf('red_x') + 1);
  const gui = Array.from(SHEET_PLACES, ([id, place]) => [fileIdOf(id, 'textures/gui/sprites', '.png'), place] as const);
  return new Map([
    ...(draft.gains('guiSprites') ? gui : []),
    ...(draft.gains('mapDecorationFiles') ? grid('map/map_icons', 16, 16, 'map/decorations', decorations) : []),
    ...(draft.gains('celestialsAtlas')
      ? grid('environment/moon_phases', 4, 2, 'environment/celestial/moon', MOON_PHASE_NAMES)
      : []),
  ]);
}

const isSplit = (draft: Draft, sheet: Id): boolean => moveOf(draft, sheet)?.file?.includes('*') ?? false;

/** The other sprites that the new game has texel for texel at one place of the old game's sheets. */
async function foundPlaces(draft: Draft, known: Places): Promise<Places> {
  const { from, to } = draft;
  const sheets = draft
    .ids(/:textures\/(gui|map)\/.*\.png$/)
    .filter((file) => draft.isOwn(file) && isSplit(draft, file) && from.ids.has(file));
  if (sheets.length === 0) return new Map();
  const taken = new Set(Array.from(known.keys(), (file) => moveOf(draft, file)?.file ?? file));
  const sprites = [...to.ids].filter(
    (file) =>
      /:textures\/(gui\/sprites|map\/decorations)\/.*\.png$/.test(file) && !taken.has(file) && !from.ids.has(file),
  );
  const [old, now] = await Promise.all([from.read(sheets), to.read(sprites)]);
  const images = old.map(decodePng);
  const places: Places = new Map();
  for (const [at, file] of sprites.entries()) {
    if (sliceIsSpent()) await nextSlice();
    const sprite = decodePng(now[at]);
    const found = images.flatMap((image, sheet) =>
      placesOf(sprite, image).map(
        (origin): SheetPlace => ({
          file: sheets[sheet],
          nominal: [image.width, image.height],
          origin,
          size: [sprite.width, sprite.height],
        }),
      ),
    );
    if (found.length === 1) places.set(file, found[0]);
  }
  return places;
}

/** At the pack's own resolution. */
function cut({ width, height, pixels }: RgbaImage, { nominal, origin, size }: SheetPlace): RgbaImage {
  const [[left, right], [top, bottom]] = [width, height].map((side, axis) => {
    const scaled = (at: number): number => Math.round((at * side) / nominal[axis]);
    const start = Math.min(scaled(origin[axis]), side - 1);
    return [start, Math.max(start + 1, scaled(origin[axis] + size[axis]))];
  });
  const part = new Uint32Array((right - left) * (bottom - top));
  for (let y = top; y < bottom; y++)
    part.set(pixels.subarray(y * width + left, y * width + right), (y - top) * (right - left));
  return { width: right - left, height: bottom - top, pixels: part };
}

/** Cuts the sheets that became sprites. */
export async function cutSheets(draft: Draft): Promise<void> {
  const known = knownPlaces(draft);
  const places = [...known, ...(await foundPlaces(draft, known))];
  for (const sheet of new Set(places.map(([, { file }]) => file).filter((file) => draft.isOwn(file)))) {
    const bytes = await draft.read(sheet);
    const image = unlessFaulty(
      () => decodePng(bytes),
      (fault) => draft.reportUnread(sheet, fault.toFault()),
    );
    if (!image) continue;
    for (const [file, place] of places.filter(([, each]) => each.file === sheet)) {
      if (sliceIsSpent()) await nextSlice();
      addSprite(draft, file, image, place);
    }
    if (!isSplit(draft, sheet) || draft.needed.has(sheet)) continue;
    for (const file of [sheet, `${sheet}.mcmeta`]) draft.remove(file, 'it was cut into sprites');
  }
}

function addSprite(draft: Draft, file: Id, sheet: RgbaImage, place: SheetPlace): void {
  const { file: target } = moveOf(draft, file) ?? { file };
  if (!target || !draft.to.ids.has(target) || draft.has(file) || draft.has(target)) return;
  const png = new PngWriter().add(cut(sheet, place)).finish();
  draft.add(file, async () => png, 'cut', 'it is a file of its own now', place.file);
  if (place.scaling?.type !== 'nine_slice') return;
  const { type, width, height, border } = place.scaling;
  draft.addJson(
    `${file}.mcmeta`,
    { gui: { scaling: { type, width, height, border } } },
    'it is sliced as its sheet was',
  );
}
