import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced, nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import type { AtlasLayout, Slot } from './atlas.ts';
import { type Space, takeSpace } from './packer.ts';
import type { SpriteShape } from './sprite-shape.ts';
import { fitsPage } from './survey.ts';

/** A layout, and the room left in it. A vacated slot is not used again: an old mesh may still draw from it. */
export interface Packing {
  readonly layout: AtlasLayout;
  readonly spaces: readonly Space[];
}

type Page = Pick<AtlasLayout, 'width' | 'height' | 'mipLevel'>;

/** The sprites of one size. Sorting these costs far less than sorting sprites. */
interface SizeClass {
  readonly width: number;
  readonly height: number;
  readonly ids: Id[];
}

/** Rows are kept in steps of this many, which every mip level divides. */
const ROW_STEP = 64;

/** What a page has beyond its sprites: a share of their area, and at least so many texels. */
export interface Room {
  readonly share: number;
  readonly texels: number;
}

/** The GPU clears every row of a page, used or not, so a load leaves few. */
export const LITTLE_ROOM: Room = { share: 1 / 16, texels: 0 };
/** For an author whose saves outgrew the page. More will follow, and each new layout remeshes the world. */
export const AMPLE_ROOM: Room = { share: 1 / 2, texels: 2 ** 21 };

/** Lays all sprites out afresh: on the smallest page that holds them, or on several of the largest. */
export async function packAll(
  shapes: LayeredMap<SpriteShape>,
  mipLevel: number,
  pageSize: number,
  room: Room,
): Promise<Packing> {
  const classes = await classesOf(shapes.keys(), shapes, mipLevel, pageSize);

  const page = { width: 1, height: 1, mipLevel };
  let area = 0;
  for (const { width, height, ids } of classes) {
    area += width * height * ids.length;
    while (page.width < width) page.width *= 2;
    while (page.height < height) page.height *= 2;
  }
  const spare = Math.max(area * room.share, room.texels);
  for (; ; page[page.width <= page.height ? 'width' : 'height'] *= 2) {
    const { width, height } = page;
    const isLargest = width >= pageSize && height >= pageSize;
    if (width * height < area + spare && !isLargest) continue;
    let pages = 0;
    const addPage = (): Space | undefined =>
      pages === 0 || isLargest ? { page: pages++, x: 0, y: 0, width, height } : undefined;
    const spaces: Space[] = [];
    const slots = await place(classes, spaces, addPage);
    if (!slots) continue;
    const kept = { ...page, height: pages > 1 ? height : heightToKeep(spaces, page, classes, spare) };
    return {
      layout: { ...kept, pages, slots: LayeredMap.of(slots), lineage: Symbol('lineage') },
      spaces: spaces.map((space) => ({ ...space, height: Math.min(space.height, kept.height - space.y) })),
    };
  }
}

/** Keeps `spare` texels free for the commonest sprites: in the gaps that are left, or else in more rows. */
function heightToKeep(
  spaces: readonly Space[],
  { width, height }: Page,
  classes: readonly SizeClass[],
  spare: number,
): number {
  const used = spaces.find((space) => space.width === width && space.y + space.height === height)?.y ?? height;
  const [commonest = { width: 0, height: 0 }] = classes.toSorted((a, b) => b.ids.length - a.ids.length);
  const gaps = spaces.filter((gap) => gap.y < used && gap.width >= commonest.width && gap.height >= commonest.height);
  const lacking = spare - gaps.reduce((sum, gap) => sum + gap.width * gap.height, 0);
  const rows = lacking > 0 ? Math.max(lacking / width, commonest.height) : 0;
  return Math.min(height, Math.ceil((used + rows) / ROW_STEP) * ROW_STEP);
}

/** Moves only the sprites that came, went or changed size. Undefined if there is no room for that. */
export async function packChanged(
  { layout, spaces: before }: Packing,
  shapes: LayeredMap<SpriteShape>,
  resized: readonly Id[],
  pageSize: number,
): Promise<Packing | undefined> {
  const spaces = [...before];
  const slots = await place(await classesOf(resized, shapes, layout.mipLevel, pageSize), spaces);
  return slots && { layout: { ...layout, slots: layout.slots.with(resized.map((id) => [id, slots.get(id)])) }, spaces };
}

/** Tallest first. */
async function classesOf(
  ids: Iterable<Id>,
  shapes: LayeredMap<SpriteShape>,
  mipLevel: number,
  pageSize: number,
): Promise<SizeClass[]> {
  const classes = new Map<number, SizeClass>();
  await forEachSliced(ids, (id) => {
    const shape = shapes.get(id);
    if (!shape || !fitsPage(shape, mipLevel, pageSize)) return;
    const key = shape.height * pageSize + shape.width;
    const known = classes.get(key);
    if (known) known.ids.push(id);
    else classes.set(key, { width: shape.width, height: shape.height, ids: [id] });
  });
  return [...classes.values()].sort((a, b) => b.height - a.height || b.width - a.width);
}

async function place(
  classes: readonly SizeClass[],
  spaces: Space[],
  addPage?: () => Space | undefined,
): Promise<Map<Id, Slot> | undefined> {
  const slots = new Map<Id, Slot>();
  let full = false;
  for (const { width, height, ids } of classes) {
    await forEachSliced(ids, (id) => {
      if (full) return;
      let space = takeSpace(spaces, width, height);
      const added = space ? undefined : addPage?.();
      if (added) {
        spaces.push(added);
        space = takeSpace(spaces, width, height);
      }
      if (space) slots.set(id, { page: space.page, x: space.x, y: space.y, width, height });
      else full = true;
    });
    if (sliceIsSpent()) await nextSlice();
  }
  return full ? undefined : slots;
}
