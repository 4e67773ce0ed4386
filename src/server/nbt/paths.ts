import type { NbtPath, PathNode } from '../../commands/nbt-path.ts';
import { isCompound, isList, MOST_NBT_DEPTH, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { fail } from '../failure.ts';
import { mergeNbt, nbtEquals, nbtMatches } from './compare.ts';
import { EMPTY, elementsOf, fieldIn, withElements, withField } from './tags.ts';

/** The data after an edit, and how many tags that changed. */
export type Edited = readonly [data: NbtCompound, changes: number];

/** Undefined removes the tag. */
type Change = (tag: Nbt) => Nbt | undefined;

const fits = (tag: Nbt, pattern?: NbtCompound): boolean => !pattern || nbtMatches(tag, pattern);
const refilled = (collection: Nbt, elements: readonly Nbt[]): Nbt =>
  withElements(collection, elements) ?? fail('An array holds only numbers');

export const notFound = ({ text }: NbtPath): never => fail(`Found no elements matching ${text}`);

function childrenAt(node: PathNode, parent: Nbt): readonly Nbt[] {
  if (node.kind === 'elements') return elementsOf(parent)?.filter((tag) => fits(tag, node.pattern)) ?? [];
  const child =
    node.kind === 'index'
      ? elementsOf(parent)?.at(node.index)
      : node.kind === 'key'
        ? fieldIn(parent, node.name)
        : parent;
  return child !== undefined && (node.kind === 'index' || fits(child, node.pattern)) ? [child] : [];
}

export function tagsAt(data: NbtCompound, { nodes }: NbtPath): readonly Nbt[] {
  let tags: readonly Nbt[] = [data];
  for (const node of nodes) tags = tags.flatMap((tag) => childrenAt(node, tag));
  return tags;
}

/** With `fresh`, a child that is lacking is made first: from the node's pattern, or else as `fresh`. */
function changeChildren(node: PathNode, parent: Nbt, fresh: Nbt | undefined, change: Change): Nbt {
  if (node.kind === 'root') return fits(parent, node.pattern) ? (change(parent) ?? parent) : parent;
  const made = fresh === undefined || node.kind === 'index' ? undefined : (node.pattern ?? fresh);
  if (node.kind === 'key') {
    const child = fieldIn(parent, node.name) ?? made;
    if (!isCompound(parent) || child === undefined || !fits(child, node.pattern)) return parent;
    return withField(parent, node.name, change(child));
  }
  const elements = elementsOf(parent);
  if (!elements) return parent;
  if (node.kind === 'index') {
    const element = elements.at(node.index);
    if (element === undefined) return parent;
    const changed = change(element);
    return refilled(
      parent,
      changed === undefined ? elements.toSpliced(node.index, 1) : elements.with(node.index, changed),
    );
  }
  const lacks = made !== undefined && !elements.some((tag) => fits(tag, node.pattern));
  const changed = (lacks ? [...elements, made] : elements).map((tag) => (fits(tag, node.pattern) ? change(tag) : tag));
  return refilled(
    parent,
    changed.filter((tag) => tag !== undefined),
  );
}

const parentFor = ({ kind }: PathNode): Nbt => (kind === 'index' || kind === 'elements' ? [] : EMPTY);

/** Changes what the nodes lead to. With `fresh`, what is lacking on the way is made, and at the end is `fresh`. */
function changeAt(data: NbtCompound, nodes: readonly PathNode[], fresh: Nbt | undefined, change: Change): NbtCompound {
  if (nodes.length > MOST_NBT_DEPTH) fail(`The path is more than ${MOST_NBT_DEPTH} deep`);
  function descend(tag: Nbt, at: number): Nbt | undefined {
    if (at === nodes.length) return change(tag);
    const made = fresh !== undefined && at + 1 < nodes.length ? parentFor(nodes[at + 1]) : fresh;
    return changeChildren(nodes[at], tag, made, (child) => descend(child, at + 1));
  }
  return descend(data, 0) as NbtCompound;
}

/** Stands for a tag that was not there. */
const ABSENT: Nbt = [];

export function setAt(data: NbtCompound, { nodes }: NbtPath, value: Nbt): Edited {
  const last = nodes[nodes.length - 1];
  if (last.kind === 'root') return [data, 0];
  let changes = 0;
  const replace: Change = (tag) => {
    if (tag === ABSENT || !nbtEquals(tag, value)) changes++;
    return value;
  };
  const edited = changeAt(data, nodes.slice(0, -1), parentFor(last), (parent) => {
    // At a path's end, a pattern makes nothing, but an empty list takes the value.
    if (last.kind === 'index' || !last.pattern) return changeChildren(last, parent, ABSENT, replace);
    const isEmpty = last.kind === 'elements' && isList(parent) && parent.length === 0;
    return isEmpty ? [replace(ABSENT) as Nbt] : changeChildren(last, parent, undefined, replace);
  });
  return [edited, changes];
}

export function removeAt(data: NbtCompound, { nodes }: NbtPath): Edited {
  if (nodes[nodes.length - 1].kind === 'root') return [data, 0];
  let changes = 0;
  const edited = changeAt(data, nodes, undefined, () => {
    changes++;
    return undefined;
  });
  return [edited, changes];
}

/** An index of -1 is the end. */
export function insertAt(data: NbtCompound, path: NbtPath, index: number, values: readonly Nbt[]): Edited {
  let changes = 0;
  const edited = changeAt(data, path.nodes, [], (tag) => {
    const elements = elementsOf(tag) ?? fail(`Expected a list at ${path.text}`);
    const at = index < 0 ? elements.length + index + 1 : index;
    if (at < 0 || at > elements.length) fail(`The list has no index ${index}`);
    changes++;
    return refilled(tag, [...elements.slice(0, at), ...values, ...elements.slice(at)]);
  });
  return changes > 0 ? [edited, changes] : notFound(path);
}

export function mergeAt(data: NbtCompound, path: NbtPath, values: readonly Nbt[]): Edited {
  const patch = values
    .map((value) => (isCompound(value) ? value : fail('Only a compound can be merged')))
    .reduce(mergeNbt);
  let changes = 0;
  const edited = changeAt(data, path.nodes, EMPTY, (tag) => {
    const merged = isCompound(tag) ? mergeNbt(tag, patch) : fail(`Expected a compound at ${path.text}`);
    if (!nbtEquals(tag, merged)) changes++;
    return merged;
  });
  return [edited, changes];
}
