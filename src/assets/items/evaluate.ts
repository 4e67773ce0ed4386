import { mat4 } from 'gl-matrix';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { canonical } from './components.ts';
import { type ControlValue, type ItemContext, type ItemControl, PINNED_CONTROLS } from './context.ts';
import { type ItemNode, MISSING_ITEM, type Typed } from './definition.ts';
import { readSource } from './fields.ts';
import { builtInTints, matchOverride } from './legacy.ts';
import { CONDITIONS, controlKey, RANGES, SELECTS } from './properties.ts';

/** One model that an item draws. */
export interface ItemLayer {
  readonly model: Id;
  readonly tints: readonly Typed[];
  /** Its one tint is for any `tintindex` but -1. */
  readonly tintsAnyIndex?: boolean;
  /** Drawn in place of the model's own faces. */
  readonly special?: Typed;
  readonly transformation?: readonly number[];
}

/** Walks a definition down to the models that a stack shows. */
export function evaluate(node: ItemNode, stack: ItemStack, context: ItemContext): ItemLayer[] {
  const pinned = stack.components[PINNED_CONTROLS] as ItemContext['controls'];
  const layers = layersOf(node, stack, pinned ? { ...context, controls: { ...pinned, ...context.controls } } : context);
  const outer = node.transformation;
  if (!outer) return layers;
  return layers.map((layer) => ({
    ...layer,
    transformation: layer.transformation ? [...mat4.multiply([], [...outer], [...layer.transformation])] : outer,
  }));
}

function layersOf(node: ItemNode, stack: ItemStack, context: ItemContext): ItemLayer[] {
  const follow = (child: ItemNode = MISSING_ITEM): ItemLayer[] => evaluate(child, stack, context);
  const control = (kind: ItemControl['kind'], property: Typed): ControlValue | undefined =>
    context.controls?.[controlKey(kind, property)];
  switch (node.type) {
    case 'model':
      return [{ model: node.model, tints: node.tints }];
    case 'special':
      return [{ model: node.base, tints: [], special: node.model }];
    case 'legacy': {
      const model = matchOverride(node.item, node.overrides, stack, context) ?? node.model;
      return [{ model, ...builtInTints(node.item) }];
    }
    case 'composite':
      return node.models.flatMap((child) => follow(child));
    case 'condition': {
      const holds = control('condition', node.property) ?? readSource(CONDITIONS, node.property, stack, context);
      return follow(holds ? node.onTrue : node.onFalse);
    }
    case 'select': {
      const value = control('select', node.property) ?? readSource(SELECTS, node.property, stack, context);
      const text = value === undefined ? undefined : canonical(value);
      return follow(
        node.cases.find(({ when }) => when.some((each) => canonical(each) === text))?.model ?? node.fallback,
      );
    }
    case 'range_dispatch': {
      const value = Number(control('range', node.property) ?? readSource(RANGES, node.property, stack, context));
      // The game counts in 32-bit floats, in which 13 × 0.05 reaches 0.65.
      const scaled = Math.fround(Math.fround(value) * Math.fround(node.scale));
      return follow(node.entries.findLast(({ threshold }) => Math.fround(threshold) <= scaled)?.model ?? node.fallback);
    }
    default:
      return [];
  }
}
