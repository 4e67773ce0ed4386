import { layOutTree, type PlacedAdvancement, type ShownAdvancement } from '../../../core/advancement-tree.ts';
import { fileIdOf } from '../../../core/identifier.ts';
import { stackOf } from '../../../core/item-stack.ts';
import { widestOf } from '../../fonts/layout.ts';
import type { Painter } from '../painter.ts';
import type { Place, Point } from '../screens/screen.ts';
import type { ScreenKind, Widgets } from '../screens/widgets.ts';
import { say, styled } from '../tooltips/words.ts';
import { ADVANCEMENT_BACKGROUNDS, ADVANCEMENT_FRAMES, TAB_SIDES } from './names.ts';
import { BAR_HEIGHT, doneButton, guiFile, menuBackground, stepOf } from './parts.ts';

const [WIDTH, HEIGHT] = [252, 140];
const VIEW: Place = [9, 18, 234, 113];
const PAN_STEP = 14;

const TABS = TAB_SIDES.flatMap(({ side, count, size, first, step, icon, places }) =>
  Array.from({ length: count }, (_, at) => ({
    sprite: `advancements/tab_${side}_${places[at === 0 ? 0 : at === count - 1 ? 2 : 1]}`,
    place: [first[0] + at * step[0], first[1] + at * step[1], ...size] as Place,
    icon,
  })),
);

/** A tree for each tab, with every frame. */
const SAMPLE = TABS.flatMap((_, tab): ShownAdvancement[] => {
  const node = (id: string, frame: ShownAdvancement['frame'], met: number, parent?: string): ShownAdvancement => ({
    id: `sample:${tab}/${id}`,
    parent: parent && `sample:${tab}/${parent}`,
    icon: stackOf(`minecraft:${['bricks', 'apple', 'diamond'][(tab + id.length) % 3]}`),
    title: `A ${frame}`,
    description: 'Point at one to see what it asks of you',
    frame,
    progress: [met, 2],
  });
  const background = `minecraft:gui/advancements/backgrounds/${ADVANCEMENT_BACKGROUNDS[tab % 5]}`;
  const branches = ADVANCEMENT_FRAMES.flatMap((frame) => [
    node(frame, frame, 2, 'root'),
    node(`${frame}/next`, frame, 1, frame),
  ]);
  return [{ ...node('root', 'task', 2), background }, ...branches];
});

const isDone = ({ progress: [met, all] }: ShownAdvancement): boolean => met >= all;
const pointOf = ({ x, y }: PlacedAdvancement): Point => [Math.floor(28 * x), Math.floor(27 * y)];

function drawNode(widgets: Widgets, advancement: ShownAdvancement, [x, y]: Point): void {
  widgets.sprite(`advancements/${advancement.frame}_frame_${isDone(advancement) ? '' : 'un'}obtained`, [
    x + 3,
    y,
    26,
    26,
  ]);
  widgets.painter.item(advancement.icon, x + 8, y + 5);
}

function drawLink(painter: Painter, [fromX, fromY]: Point, [toX, toY]: Point, edge: number): void {
  const bend = fromX + 30;
  const line = (x: number, y: number, width: number, height: number): void =>
    painter.fill(edge ? 0xff000000 : 0xffffffff, x - edge, y - edge, width + 1 + 2 * edge, height + 1 + 2 * edge);
  line(fromX + 13, fromY + 13, 17, 0);
  line(bend, Math.min(fromY, toY) + 13, 0, Math.abs(toY - fromY));
  line(bend, toY + 13, toX + 13 - bend, 0);
}

/** `left` is the window's, on the screen. */
function drawDetails(widgets: Widgets, advancement: ShownAdvancement, [x, y]: Point, left: number): void {
  const { painter } = widgets;
  const [met, all] = advancement.progress;
  const title = painter.line(advancement.title);
  const count = painter.line(all > 1 ? say('advancements.progress', '%s/%s', met, all) : '');
  const wrap = Math.max(80, 29 + widestOf([title]) + (count.width && count.width + 8));
  const lines = painter.layout(
    styled(advancement.frame === 'challenge' ? 'dark_purple' : 'green', advancement.description),
    wrap,
  );
  const [width, height] = [wrap + 8, 32 + 9 * lines.length];
  const isTurned = left + x + width + 26 >= painter.width;
  const isAbove = VIEW[1] + VIEW[3] - y - 26 <= 6 + 9 * lines.length;
  const boxX = isTurned ? x - width + 32 : x;
  const share = isDone(advancement) ? width : Math.floor((width * met) / all);
  widgets.sprite('advancements/title_box', [boxX, isAbove ? y + 26 - height : y, width, height]);
  if (share > 0) widgets.sprite('advancements/box_obtained', [boxX, y, width, 26], { crop: { right: share } });
  if (share < width) widgets.sprite('advancements/box_unobtained', [boxX, y, width, 26], { crop: { left: share } });
  drawNode(widgets, advancement, [x, y]);
  painter.text(title, isTurned ? boxX + 5 : x + 32, y + 9);
  painter.text(count, (isTurned ? x : x + width - 5) - count.width, y + 9);
  for (const [at, line] of lines.entries())
    painter.text(line, boxX + 5, (isAbove ? y + 33 - height : y + 26) + 9 * at, { shadow: false });
}

/** Where the tree's corner lies along one axis: centred if it fits, or else as it is panned, from `wanted`. */
function pan(widgets: Widgets, key: string, axis: number, length: number, wanted: number): number {
  const [start, room] = [VIEW[axis], VIEW[2 + axis]];
  if (length <= room) return start + ((room - length) >> 1);
  const most = Math.ceil((length - room) / PAN_STEP);
  const value = stepOf(widgets, key, most, (wanted - room / 2) / PAN_STEP);
  const place: Place = axis ? [243, 18, 9, 113] : [9, 131, 234, 9];
  const label = axis ? say('restitch.menu.scroll', 'Scroll') : say('restitch.menu.pan', 'Scroll sideways');
  widgets.control({ id: key, label, place, value, range: { key, most, vertical: axis === 1 } });
  return start - Math.min(length - room, value * PAN_STEP);
}

/** Returns the one that is pointed at, and where. */
function drawTree(
  widgets: Widgets,
  root: ShownAdvancement,
  all: readonly ShownAdvancement[],
): [ShownAdvancement, Point] | undefined {
  const { painter } = widgets;
  const tree = layOutTree(root, all).filter(
    ({ advancement, x }) => x === 0 || !advancement.hidden || isDone(advancement),
  );
  const [left, top] = [0, 1].map((axis) => {
    const length = tree.reduce((most, each) => Math.max(most, pointOf(each)[axis]), 0) + 28 - axis;
    return pan(widgets, `${root.id}.${'xy'[axis]}`, axis, length, pointOf(tree[0])[axis] + 13);
  });
  const points = new Map(
    tree.map((each) => [each.advancement.id, [left + pointOf(each)[0], top + pointOf(each)[1]] as Point]),
  );
  const background = widgets.value('background', root.background ?? 'minecraft:missingno');
  // Before 1.21.5 it is the file's whole path.
  const file = background.endsWith('.png') ? background : fileIdOf(background, 'textures', '.png');
  let pointed: [ShownAdvancement, Point] | undefined;
  painter.clipped(VIEW, () => {
    painter.sheet(file, VIEW, VIEW[0] - left, VIEW[1] - top, { nominal: [16, 16] });
    for (const edge of [1, 0]) {
      for (const { advancement } of tree) {
        const from = points.get(advancement.parent ?? '');
        if (from) drawLink(painter, from, points.get(advancement.id) as Point, edge);
      }
    }
    for (const { advancement } of tree) {
      const [x, y] = points.get(advancement.id) as Point;
      drawNode(widgets, advancement, [x, y]);
      const [from, to] = [Math.max(x + 3, VIEW[0]), Math.min(x + 29, VIEW[0] + VIEW[2])];
      const [upper, lower] = [Math.max(y, VIEW[1]), Math.min(y + 26, VIEW[1] + VIEW[3])];
      if (from >= to || upper >= lower) continue;
      const label = ['', advancement.title, ': ', advancement.description, ` (${advancement.progress.join('/')})`];
      if (widgets.control({ id: advancement.id, label, place: [from, upper, to - from, lower - upper] }))
        pointed = [advancement, [x, y]];
    }
  });
  return pointed;
}

/** State: `tab`, from 0, `sample` for a made-up tree in place of the data packs', and a `background` in place of the tab's. */
function draw(widgets: Widgets): void {
  const { painter, assets, screen } = widgets;
  const all = widgets.value('sample', false) ? SAMPLE : (assets.advancements ?? []);
  const roots = all.filter(({ parent }) => parent === undefined).slice(0, TABS.length);
  const selected = stepOf(widgets, 'tab', Math.max(0, roots.length - 1));
  const left = (painter.width - WIDTH) >> 1;
  menuBackground(widgets);
  widgets.at(left, (painter.height - HEIGHT) >> 1, () => {
    const root = roots.at(selected);
    const pointed = root && drawTree(widgets, root, all);
    if (!root) {
      painter.fill(0xff000000, ...VIEW);
      widgets.label(say('advancements.empty', 'The data packs have no advancements'), WIDTH / 2, 70, { align: 0.5 });
    }
    painter.lifted(200, () => {
      if (pointed) painter.fill(0x4c000000, ...VIEW);
      painter.sheet(guiFile('advancements/window'), [0, 0, WIDTH, HEIGHT]);
      for (const [tab, { title, icon }] of roots.length > 1 ? roots.entries() : []) {
        const { sprite, place, icon: offset } = TABS[tab];
        const control = {
          id: `tab${tab}`,
          label: title,
          place,
          selected: tab === selected,
          action: { state: { tab } },
        };
        if (widgets.control(control)) widgets.hint({ lines: [title] });
        widgets.sprite(tab === selected ? `${sprite}_selected` : sprite, place);
        painter.item(icon, place[0] + offset[0], place[1] + offset[1]);
      }
      widgets.label(screen.title ?? root?.title ?? say('gui.advancements', 'Advancements'), 8, 6, {
        color: 0x404040,
        shadow: false,
      });
    });
    if (pointed) painter.lifted(400, () => drawDetails(widgets, ...pointed, left));
  });
  doneButton(widgets, painter.height - BAR_HEIGHT + 11);
}

/** The first, a middle and the last tab of each side, among which all five backgrounds come up. */
const SHOWN_TABS = [0, 1, 7, 8, 9, 15, 16, 17, 20, 21, 22, 25];

export const ADVANCEMENTS: ScreenKind = {
  name: 'advancements',
  group: 'menus',
  states: {
    data_packs: {},
    details: { state: { sample: true }, focus: 'sample:0/goal/next' },
    ...Object.fromEntries(
      SHOWN_TABS.map((tab) => [TABS[tab].sprite.replace('advancements/', ''), { state: { sample: true, tab } }]),
    ),
  },
  draw,
};
