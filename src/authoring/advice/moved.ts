import { isFromBase } from '../../assets/base-pack.ts';
import type { imageTasks } from '../../assets/image/tasks.ts';
import { type Move, type Size, whatMoved } from '../../assets/moves/moves.ts';
import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { type Fault, problemAt } from '../../core/problem.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Resource } from '../../resources/snapshot.ts';

// Loaded by `import()`, with its table, once there is a pack to judge.

/** The resource format that packs are judged by, and the lowest and highest that a file's pack says it is for. */
export interface Formats {
  readonly judged: number;
  readonly declared: readonly [low: number, high: number] | undefined;
}

/** A file under a name that the game had before the judged version, or has only after it. */
export function movedFault(reader: Reader, file: Resource, { judged, declared }: Formats): Fault | undefined {
  const older = whatMoved(file.id, 0, judged);
  const move = older?.left ? older : whatMoved(file.id, Infinity, judged);
  if (!move?.left) return undefined;
  const isOld = move === older;
  const target = move.file;
  // A pack for several versions has both.
  if (target && reader.stack(target).some(({ pack }) => pack === file.pack)) return undefined;
  // There it is simply the pack's own file.
  if (!isOld && reader.stack(file.id).some(isFromBase)) return undefined;
  const servesBoth = declared !== undefined && declared[0] < move.left.format && declared[1] >= move.left.format;
  if (servesBoth && (!target || hasParts(reader, file, target))) return undefined;
  const cause = `${isOld ? 'Since' : 'Before'} ${move.left.release} the game's own files do not use this path`;
  return { severity: 'warning', code: 'file/renamed', message: `${cause}${mendFor(move)}` };
}

function hasParts(reader: Reader, file: Resource, split: Id): boolean {
  if (!split.includes('*')) return false;
  const [start, directory] = [split.split('*')[0], pathOf(split).replace(/\/[^/]*$/, '')];
  return reader
    .list(directory, '.png')
    .some((id) => id.startsWith(start) && id !== file.id && reader.get(id)?.pack === file.pack);
}

const sizeOf = (size: Size): string => size.join('×');

function mendFor({ file, layout }: Move): string {
  if (!file) return ', and no file simply took its place. Unless the pack itself uses it, delete it.';
  const path = `assets/${namespaceOf(file)}/${pathOf(file)}`;
  if (file.includes('*')) return `. Split it into ${path}.`;
  if (!layout) return `. Copy it to ${path}.`;
  return `. Repaint it as ${path}: its layout went from ${sizeOf(layout.from)} to ${sizeOf(layout.to)}.`;
}

/** An image that kept its path while its layout changed. */
export interface Relaid {
  readonly reader: Reader;
  readonly file: Resource;
  readonly layout: NonNullable<Move['layout']>;
  readonly isOlder: boolean;
  /** Its pack says that it is only for versions with the other layout. */
  readonly isDeclaredSo: boolean;
}

export function relaid(reader: Reader, file: Resource, { judged, declared }: Formats): Relaid | undefined {
  for (const from of [0, Infinity]) {
    const { layout, left } = whatMoved(file.id, from, judged) ?? {};
    if (!layout || left || file.metadata) continue;
    const isOlder = from === 0;
    const isDeclaredSo = !!declared && (isOlder ? declared[1] < layout.format : declared[0] >= layout.format);
    return { reader, file, layout, isOlder, isDeclaredSo };
  }
  return undefined;
}

export async function reportLayouts(
  context: PrepareContext<typeof imageTasks>,
  images: readonly Relaid[],
): Promise<void> {
  const sizes = await context.runOnEach(
    'measureImages',
    images.map(({ file }) => file),
  );
  for (const [at, { reader, file, layout, isOlder, isDeclaredSo }] of images.entries()) {
    const size = sizes[at];
    const fits = ([width, height]: Size): boolean => !!size && size.width * height === size.height * width;
    // Where both layouts have one shape, only the pack's word tells which is meant.
    if (!fits(layout.from) || (fits(layout.to) && !isDeclaredSo)) continue;
    // An entity's sheet of another shape is reported as stretched, by the listener that draws it.
    if (!fits(layout.to) && file.id.startsWith('minecraft:textures/entity/')) continue;
    const message =
      `The image is laid out as ${isOlder ? 'before' : 'since'} ${layout.release}, on ${sizeOf(layout.from)}. ` +
      `This version's is ${sizeOf(layout.to)}. Compare it with the game's file, and repaint it to match.`;
    reader.report(problemAt(file, { severity: 'warning', code: 'file/other-layout', message }));
  }
}
