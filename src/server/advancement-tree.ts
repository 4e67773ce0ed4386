import type { ShownAdvancement } from '../core/advancement-tree.ts';
import type { Id } from '../core/identifier.ts';
import type { Game } from './game.ts';

/** The advancements that have a display and whose root has one, with how far a player is in each. */
export function shownAdvancements({ data }: Game, earned: Readonly<Record<Id, readonly string[]>>): ShownAdvancement[] {
  const { advancements } = data;
  return advancements.keys().flatMap((id) => {
    const { display, requirements = [], parent: own } = advancements.get(id) ?? {};
    if (!display) return [];
    const passed = new Set<Id>();
    let parent = own;
    while (parent !== undefined && !advancements.get(parent)?.display && !passed.has(parent)) {
      passed.add(parent);
      parent = advancements.get(parent)?.parent;
    }
    if (own !== undefined && parent === undefined) return [];
    const { icon, title, description, frame, hidden, background } = display;
    const met = requirements.filter((anyOf) => anyOf.some((name) => earned[id]?.includes(name))).length;
    return {
      id,
      parent,
      icon,
      title,
      description,
      frame,
      hidden,
      background,
      progress: [met, requirements.length] as const,
    };
  });
}
