import { type Id, pathOf } from '../../core/identifier.ts';
import { nextSlice } from '../../core/time-slice.ts';
import type { RgbaImage } from '../../formats/image.ts';
import { decodePng } from '../../formats/png/png.ts';
import { PngWriter } from '../../formats/png/write-png.ts';
import type { Draft } from './draft.ts';
import { placesOf } from './find-sprite.ts';
import { unlessFaulty } from './game-assets.ts';
import { idIn, isSame, numbersIn, textOf } from './json.ts';
import { chainOf, facesOf, shaperOf, textureFile, traceIn, variantsOf } from './models.ts';
import { moveOf } from './renames.ts';

// Beds and signs became models, whose faces are the old sheets' own, moved and turned. The two jars tell how.

const SHEET = /^minecraft:textures\/entity\/(bed|signs)\/.*\.png$/;
/** Bit 1 mirrors x, 2 mirrors y, and 4 swaps the two. */
const TURNS = [0, 1, 2, 3, 4, 5, 6, 7];

type Rectangle = readonly [left: number, top: number, width: number, height: number];

function crop({ width: stride, pixels }: RgbaImage, [left, top, width, height]: Rectangle): RgbaImage {
  const pixel = (_: unknown, at: number): number =>
    pixels[(top + Math.floor(at / width)) * stride + left + (at % width)];
  return { width, height, pixels: Uint32Array.from({ length: width * height }, pixel) };
}

function turned(image: RgbaImage, turn: number): RgbaImage {
  const [width, height] = turn & 4 ? [image.height, image.width] : [image.width, image.height];
  const pixels = image.pixels.map((_, at) => {
    const [x, y] = turn & 4 ? [Math.floor(at / width), at % width] : [at % width, Math.floor(at / width)];
    return image.pixels[(turn & 2 ? image.height - 1 - y : y) * image.width + (turn & 1 ? image.width - 1 - x : x)];
  });
  return { width, height, pixels };
}

/** The two quarter turns undo each other, and the rest themselves. */
const inverseOf = (turn: number): number => (turn === 5 || turn === 6 ? 11 - turn : turn);

/** By texture: the UVs of the faces of the block that took a sheet's place. */
function facesFor(draft: Draft, block: string): Map<Id, number[][]> {
  const names = [block, block.replace(/(hanging_)?sign$/, 'wall_$&')];
  const variants = names.flatMap((name) => variantsOf(draft.to.json(`minecraft:blockstates/${name}.json`) ?? {}));
  const faces = new Map<Id, number[][]>();
  for (const model of new Set(variants.map((variant) => idIn(variant.model) ?? ''))) {
    const chain = chainOf(draft, draft.to, model);
    for (const { texture, uv } of facesOf(shaperOf(chain)?.json)) {
      const file = textureFile(traceIn(chain, textOf(texture)).sprite ?? '');
      const [known, corners] = [faces.get(file) ?? [], numbersIn(uv, 4) ?? [0, 0, 16, 16]];
      if (!known.some((each) => isSame(each, corners))) faces.set(file, [...known, corners]);
    }
  }
  return faces;
}

interface Relaid {
  readonly image: RgbaImage;
  /** The game's sheet has some face several times, and the pack's differs between those. */
  readonly isDoubtful: boolean;
}

/** The pack's counterpart of the game's image `now`. Undefined if the game's old sheet lacks one of its faces. */
function relaid(own: RgbaImage, old: RgbaImage, now: RgbaImage, faces: readonly number[][]): Relaid | undefined {
  const scale = own.width / old.width;
  const [width, height] = [now.width * scale, now.height * scale];
  const pixels = new Uint32Array(width * height);
  const used = new Set<string>();
  let isDoubtful = false;
  for (const [u1, v1, u2, v2] of faces) {
    const shares = [Math.min(u1, u2), Math.min(v1, v2), Math.abs(u1 - u2), Math.abs(v1 - v2)];
    const [left, top, ...size] = shares.map((share, at) =>
      Math.round((share * (at % 2 ? now.height : now.width)) / 16),
    );
    const face = crop(now, [left, top, size[0], size[1]]);
    const matches = TURNS.flatMap((turn) => {
      const sought = turned(face, turn);
      return placesOf(sought, old).map(([x, y]) => {
        const found = crop(own, [x * scale, y * scale, sought.width * scale, sought.height * scale]);
        return { place: `${x},${y}`, part: turned(found, inverseOf(turn)) };
      });
    });
    if (matches.length === 0) return undefined;
    const { place, part } = matches.find((each) => !used.has(each.place)) ?? matches[0];
    used.add(place);
    isDoubtful ||= matches.some(({ part: other }) => other.pixels.some((pixel, at) => pixel !== part.pixels[at]));
    for (let y = 0; y < part.height; y++) {
      pixels.set(part.pixels.subarray(y * part.width, (y + 1) * part.width), (top * scale + y) * width + left * scale);
    }
  }
  return { image: { width, height, pixels }, isDoubtful };
}

/** What cannot be laid out anew so is left for `moveFiles` to list. */
export async function cutBedsAndSigns(draft: Draft): Promise<void> {
  const hasEveryBed = [...draft.from.ids].every((file) => !file.includes(':textures/entity/bed/') || draft.isOwn(file));
  for (const sheet of draft.ids(SHEET).filter((file) => draft.from.ids.has(file) && !draft.has(`${file}.mcmeta`))) {
    const [, block] = /^textures\/block\/(\w+?)(_\*)?\.png$/.exec(pathOf(moveOf(draft, sheet)?.file ?? '')) ?? [];
    if (!block || !draft.isOwn(sheet)) continue;
    // All beds share their underside and their head end.
    const faces = [...facesFor(draft, block)].filter(
      ([file]) => draft.to.ids.has(file) && (hasEveryBed || file.includes(block)),
    );
    await nextSlice();
    await cutSheet(draft, sheet, faces);
  }
}

async function cutSheet(draft: Draft, sheet: Id, faces: readonly (readonly [Id, number[][]])[]): Promise<void> {
  const wanted = faces.filter(([file]) => !draft.has(file));
  if (wanted.length === 0) return;
  const bytes = await draft.read(sheet);
  const own = unlessFaulty(
    () => decodePng(bytes),
    (fault) => draft.reportUnread(sheet, fault.toFault()),
  );
  const [old] = (await draft.from.read([sheet])).map(decodePng);
  if (!own || own.width % old.width !== 0 || own.width * old.height !== own.height * old.width) return;
  const games = (await draft.to.read(wanted.map(([file]) => file))).map(decodePng);
  const results = wanted.map(([, uvs], at) => relaid(own, old, games[at], uvs));
  if (!results.every((result) => result !== undefined)) return;
  for (const [at, { image }] of results.entries()) {
    const png = new PngWriter().add(image).finish();
    draft.add(wanted[at][0], async () => png, 'cut', 'the block is a model now', sheet);
  }
  if (results.some(({ isDoubtful }) => isDoubtful)) {
    const message =
      "Its sheets were cut into textures/block. Faces that the game paints alike, such as a bed's legs, may have changed places: look at them.";
    draft.warn(sheet.replace(/\/\w+\.png$/, ''), 'upgrade/relaid', message);
  }
  if (!draft.needed.has(sheet)) draft.remove(sheet, 'it was cut into sprites');
}
