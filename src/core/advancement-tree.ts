import type { Id } from './identifier.ts';
import type { ItemStack } from './item-stack.ts';
import type { TextComponent } from './text/component.ts';

/** An advancement that has a display, as one player has it. */
export interface ShownAdvancement {
  readonly id: Id;
  /** The nearest above it that has a display. A root has none. */
  readonly parent?: Id;
  readonly icon: ItemStack;
  readonly title: TextComponent;
  readonly description: TextComponent;
  readonly frame: 'task' | 'goal' | 'challenge';
  /** A root's, as it is written. */
  readonly background?: Id;
  readonly hidden?: boolean;
  /** How many of its requirements are met, and how many it has. */
  readonly progress: readonly [met: number, all: number];
}

export interface PlacedAdvancement {
  readonly advancement: ShownAdvancement;
  /** In columns and rows. */
  readonly x: number;
  readonly y: number;
}

/** Deeper ones are left out, so that no pack can overflow the stack. */
const DEEPEST = 256;

/** Each is a column right of its parent, which lies midway between its children. Branches lie as close as they can. */
export function layOutTree(root: ShownAdvancement, all: readonly ShownAdvancement[]): PlacedAdvancement[] {
  const children = new Map<Id | undefined, ShownAdvancement[]>();
  for (const each of all) children.set(each.parent, [...(children.get(each.parent) ?? []), each]);

  /** With `advancement` in row 0. */
  function branchOf(advancement: ShownAdvancement, x: number): PlacedAdvancement[] {
    const placed: PlacedAdvancement[] = [];
    const lowest = new Map<number, number>();
    let last = 0;
    for (const child of x < DEEPEST ? (children.get(advancement.id) ?? []) : []) {
      const branch = branchOf(child, x + 1);
      last = branch.reduce((shift, each) => Math.max(shift, (lowest.get(each.x) ?? -Infinity) + 1 - each.y), 0);
      for (const each of branch) {
        placed.push({ ...each, y: each.y + last });
        lowest.set(each.x, Math.max(lowest.get(each.x) ?? -Infinity, each.y + last));
      }
    }
    return [{ advancement, x, y: 0 }, ...placed.map((each) => ({ ...each, y: each.y - last / 2 }))];
  }

  const tree = branchOf(root, 0);
  const top = tree.reduce((least, { y }) => Math.min(least, y), 0);
  return tree.map((each) => ({ ...each, y: each.y - top }));
}
