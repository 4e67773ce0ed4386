import { getValue } from '../../core/blocks/registry.ts';
import { type ItemStack, type Json, mergeJson, withComponents } from '../../core/item-stack.ts';
import { CUSTOM_DATA } from '../read-stack.ts';
import type { Evaluation } from './context.ts';
import { binomial, boundsOf, numberOf, randomUpTo } from './numbers.ts';
import { enchantmentsOf } from './run-tests.ts';
import { passes } from './test-condition.ts';
import type { BonusFormula, Modifier } from './types.ts';

export function modify(stack: ItemStack, modifier: Modifier | undefined, run: Evaluation): ItemStack {
  if (!modifier || !passes(modifier, run)) return stack;
  const { data, tool, block } = run.context;
  switch (modifier.type) {
    case 'sequence':
      return modifier.modifiers.reduce((current, each) => modify(current, each, run), stack);
    case 'reference':
      return run.follow(data.itemModifiers, modifier.id, stack, (target) => modify(stack, target, run));
    case 'set_count':
      return withCount(stack, (modifier.add ? stack.count : 0) + numberOf(modifier.count, run, true));
    case 'limit_count': {
      const { min, max } = boundsOf(modifier.limit, run, true);
      return withCount(stack, Math.min(Math.max(stack.count, min), max));
    }
    case 'apply_bonus': {
      const level = enchantmentsOf(tool).get(modifier.enchantment) ?? 0;
      return withCount(stack, countWithBonus(stack.count, level, modifier.formula, run));
    }
    case 'set_item':
      return { ...stack, id: modifier.item };
    case 'set_components':
      return withComponents(stack, modifier.patch);
    case 'set_custom_data':
      return withMerged(stack, CUSTOM_DATA, modifier.tag);
    case 'set_name': {
      const { component, name, isResolved } = modifier;
      if (name === undefined) return stack;
      const text = (isResolved && run.context.resolveText?.(name)) || name;
      return { ...stack, components: { ...stack.components, [component]: text as Json } };
    }
    case 'copy_state': {
      if (block === undefined) return stack;
      const values = modifier.properties.map((name) => [name, getValue(block, name)]).filter(([, value]) => value);
      return withMerged(stack, 'minecraft:block_state', Object.fromEntries(values));
    }
    case 'explosion_decay':
    case 'not_run':
      return stack;
  }
}

/** A count that is not run here changes nothing. */
function withCount(stack: ItemStack, count: number): ItemStack {
  return Number.isNaN(count) ? stack : { ...stack, count: Math.max(0, count) };
}

function withMerged(stack: ItemStack, component: string, patch: Json): ItemStack {
  return { ...stack, components: { ...stack.components, [component]: mergeJson(stack.components[component], patch) } };
}

function countWithBonus(count: number, level: number, formula: BonusFormula, run: Evaluation): number {
  switch (formula.type) {
    case 'ore_drops':
      return count * Math.max(1, randomUpTo(level + 1, run));
    case 'uniform_bonus_count':
      return count + randomUpTo(level * formula.multiplier, run);
    case 'binomial_with_bonus_count':
      return count + binomial(level + formula.extra, formula.probability, run);
  }
}
