import type { Step } from '../../commands/forms.ts';
import type { NbtPath } from '../../commands/nbt-path.ts';
import { isCompound, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { printSnbt } from '../../formats/nbt/print-snbt.ts';
import { setBlockNbt } from '../block-entities.ts';
import { writeNbt } from '../entities/entity-nbt.ts';
import { Summoned } from '../entities/summoned.ts';
import { fail } from '../failure.ts';
import { mergeNbt, nbtEquals } from '../nbt/compare.ts';
import { type Edited, insertAt, mergeAt, notFound, removeAt, setAt, tagsAt } from '../nbt/paths.ts';
import { checkSize } from '../nbt/size.ts';
import { elementsOf, numberIn, toInt } from '../nbt/tags.ts';
import type { Context, Reply, Runners } from './context.ts';
import { type DataHolder, dataOf, describeHolder, sourceOf, targetOf } from './holders.ts';
import { withResolvedLines, withResolvedText } from './text.ts';

const MOST_SHOWN = 16_384;
/** Copying or finding this many tags counts as one command. */
const TAGS_A_COMMAND = 2048;

/** Returns how many tags changed. If none did, nothing is written. */
export function editData(holder: DataHolder, context: Context, edit: (data: NbtCompound) => Edited): number {
  const { game } = context;
  const before = dataOf(holder, context, 'own');
  const [data, changes] = edit(before);
  if (changes === 0) return 0;
  context.budget.spend(Math.floor(checkSize(data) / TAGS_A_COMMAND));
  if ('storage' in holder) game.tables.storage.set(holder.storage, data.size > 0 ? data : undefined);
  else if ('block' in holder) setBlockNbt(game, holder.block, withResolvedLines(data, holder.block, context));
  else if (holder.entity instanceof Summoned) {
    const isNewText = data.get('text') !== before.get('text');
    writeNbt(game, holder.entity, before, isNewText ? withResolvedText(data, holder.entity, context) : data);
  } else fail("A player's data cannot be changed");
  return changes;
}

function change(holder: DataHolder, context: Context, edit: (data: NbtCompound) => Edited): Reply {
  const changes = editData(holder, context, edit) || fail('Nothing changed: the data is so already');
  return [changes, context.feedback && `Changed the data of ${describeHolder(holder)}`];
}

/** At least one. Without a path, the whole. */
function someTags(holder: DataHolder, path: NbtPath | undefined, context: Context): readonly Nbt[] {
  if (!path) return [dataOf(holder, context, 'all')];
  const tags = tagsAt(dataOf(holder, context, path), path);
  context.budget.spend(Math.floor(tags.length / TAGS_A_COMMAND));
  return tags.length > 0 ? tags : notFound(path);
}

function oneTag(holder: DataHolder, path: NbtPath | undefined, context: Context): Nbt {
  const tags = someTags(holder, path, context);
  return tags.length === 1 ? tags[0] : fail(`${path?.text} finds ${tags.length} tags, and this takes one`);
}

/** What `function … with` fills a macro from. */
export function argumentsOf(step: Step<'function_with'>, context: Context): NbtCompound {
  const tag = oneTag(targetOf(step, context), step.path, context);
  return isCompound(tag) ? tag : fail(`A function's arguments are a compound, and ${step.path?.text} is none`);
}

type Modification = Step<'data_value' | 'data_from' | 'data_string'>;

function modify(step: Modification, values: readonly Nbt[], context: Context): Reply {
  const { path, edit, index = edit === 'prepend' ? 0 : -1 } = step;
  return change(targetOf(step, context), context, (data) => {
    if (edit === 'set') return setAt(data, path, values[values.length - 1]);
    return edit === 'merge' ? mergeAt(data, path, values) : insertAt(data, path, index, values);
  });
}

function substring(tag: Nbt, start = 0, end?: number): string {
  if (typeof tag !== 'string' && numberIn(tag) === undefined) fail('Only a string or a number can be read as a string');
  const text = typeof tag === 'string' ? tag : printSnbt(tag);
  const [from, to] = [start, end ?? text.length].map((at) => (at < 0 ? text.length + at : at));
  if (from < 0 || from > to || to > text.length) fail(`A string of ${text.length} has no part from ${from} to ${to}`);
  return text.slice(from, to);
}

function measureOf(tag: Nbt): number {
  if (typeof tag === 'string') return tag.length;
  return isCompound(tag) ? tag.size : (numberIn(tag) ?? elementsOf(tag)?.length ?? 0);
}

/** With a space after each separator, as the game shows it in the chat. */
function shown(tag: Nbt): string {
  const text = printSnbt(tag);
  const spaced = text
    .slice(0, MOST_SHOWN)
    .replace(/"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|([,:;])(?!\])/g, (found, mark) => (mark ? `${mark} ` : found));
  return text.length > MOST_SHOWN ? `${spaced}...` : spaced;
}

export const DATA_RUNNERS: Runners<`data_${'get' | 'merge' | 'remove' | 'value' | 'from' | 'string'}`> = {
  data_get(step, context) {
    const { path, scale } = step;
    const holder = targetOf(step, context);
    const tag = oneTag(holder, path, context);
    const scaled = (by: number): number => (numberIn(tag) ?? fail(`${path?.text} is no number`)) * by;
    const value = path ? toInt(Math.floor(scale === undefined ? measureOf(tag) : scaled(scale))) : 1;
    if (!context.feedback) return [value];
    const whose = `${path?.text ?? 'The data'} of ${describeHolder(holder)}`;
    return [value, scale === undefined ? `${whose}: ${shown(tag)}` : `${whose}, times ${scale}: ${value}`];
  },
  data_merge: (step, context) =>
    change(targetOf(step, context), context, (data) => {
      const merged = mergeNbt(data, step.nbt);
      return [merged, Number(!nbtEquals(data, merged))];
    }),
  data_remove: (step, context) => change(targetOf(step, context), context, (data) => removeAt(data, step.path)),

  data_value: (step, context) => modify(step, [step.tag], context),
  data_from: (step, context) => modify(step, someTags(sourceOf(step, context), step.sourcePath, context), context),
  data_string(step, context) {
    const tags = someTags(sourceOf(step, context), step.sourcePath, context);
    const strings = tags.map((tag) => substring(tag, step.start, step.end));
    return modify(step, strings, context);
  },
};
