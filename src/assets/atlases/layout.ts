import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { AtlasLayout, Slot } from './atlas.ts';
import { assignCells, roomFor } from './cells.ts';
import { type Space, takeSpace } from './packer.ts';
import { fitsPage, type Size } from './sprite-size.ts';

/** What all layouts of the same sprites have in common. */
export type LayoutRules = Pick<AtlasLayout, 'mipLevel' | 'padding' | 'shrink'>;

/** The sprites of one size. A cell without an id is spare. */
interface SizeClass extends Size {
  readonly cells: readonly (Id | undefined)[];
}

/** The sides of most sprites. Each has spare cells, so that a sprite can come or go and leave the others in place. */
const USUAL_SIDES = [16, 32, 64, 128];
/** More changed slots than this are a pack that was turned on or off. */
const MOST_MOVED = 256;

/** Lays all sprites out: on the smallest page that holds them, or on several of the largest. */
export async function packAll(sizes: LayeredMap<Size>, rules: LayoutRules, pageSize: number): Promise<AtlasLayout> {
  const classes = await classesOf(sizes, rules.padding, pageSize);
  const margin = 2 * rules.padding;
  const page = { width: 1, height: 1 };
  let area = 0;
  for (const { width, height, cells } of classes) {
    area += (width + margin) * (height + margin) * cells.length;
    while (page.width < width + margin) page.width *= 2;
    while (page.height < height + margin) page.height *= 2;
  }
  for (; ; page[page.width <= page.height ? 'width' : 'height'] *= 2) {
    const isLargest = page.width >= pageSize && page.height >= pageSize;
    if (page.width * page.height < area && !isLargest) continue;
    const placed = await place(classes, rules.padding, page, isLargest ? Number.POSITIVE_INFINITY : 1);
    if (placed) return { ...rules, ...page, ...placed, lineage: Symbol('lineage') };
  }
}

/** `layout`, sharing with `earlier` the slots that are equal and, if few others are left, its lineage. */
export async function descendFrom(earlier: AtlasLayout, layout: AtlasLayout): Promise<AtlasLayout> {
  const fields = ['width', 'height', 'pages', 'mipLevel', 'padding', 'shrink'] as const;
  if (fields.some((field) => earlier[field] !== layout[field])) return layout;
  const changes: [Id, Slot | undefined][] = [];
  await forEachSliced(layout.slots, ([id, slot]) => sameSlot(slot, earlier.slots.get(id)) || changes.push([id, slot]));
  await forEachSliced(earlier.slots.keys(), (id) => layout.slots.has(id) || changes.push([id, undefined]));
  return changes.length > MOST_MOVED ? layout : { ...earlier, slots: earlier.slots.with(changes) };
}

function sameSlot(a: Slot, b: Slot | undefined): boolean {
  return a.page === b?.page && a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** The usual sizes first, where a change among the others does not reach them. Those follow, tallest first. */
async function classesOf(sizes: LayeredMap<Size>, padding: number, pageSize: number): Promise<SizeClass[]> {
  const groups = new Map<number, Size & { readonly ids: Id[] }>();
  await forEachSliced(sizes, ([id, size]) => {
    if (!fitsPage(size, padding, pageSize)) return;
    const key = size.height * (pageSize + 1) + size.width;
    if (!groups.get(key)?.ids.push(id)) groups.set(key, { width: size.width, height: size.height, ids: [id] });
  });
  const isUsual = ({ width, height }: Size): boolean => width === height && USUAL_SIDES.includes(width);
  const rank = (size: Size): number => (isUsual(size) ? size.width : Number.MAX_SAFE_INTEGER);
  const ordered = [...groups.values()].sort((a, b) => rank(a) - rank(b) || b.height - a.height || b.width - a.width);
  const classes: SizeClass[] = [];
  for (const { ids, ...size } of ordered) {
    classes.push({ ...size, cells: isUsual(size) ? await assignCells(ids, roomFor(ids.length)) : ids.sort() });
  }
  return classes;
}

/** Undefined if the sprites need more pages than they may have. */
async function place(
  classes: readonly SizeClass[],
  padding: number,
  page: Size,
  mostPages: number,
): Promise<Pick<AtlasLayout, 'slots' | 'pages'> | undefined> {
  const slots = new Map<Id, Slot>();
  const spaces: Space[] = [{ page: 0, x: 0, y: 0, ...page }];
  let pages = 1;
  for (const { width, height, cells } of classes) {
    await forEachSliced(cells, (id) => {
      while (pages <= mostPages) {
        const space = takeSpace(spaces, width + 2 * padding, height + 2 * padding);
        if (space && id) slots.set(id, { page: space.page, x: space.x + padding, y: space.y + padding, width, height });
        if (space || !id) return;
        spaces.push({ page: pages++, x: 0, y: 0, ...page });
      }
    });
  }
  return pages > mostPages ? undefined : { slots: LayeredMap.of(slots), pages };
}
