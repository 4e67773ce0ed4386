import type { Json } from '../../core/item-stack.ts';
import { canonical, withoutNamespace } from './components.ts';
import type { ControlValue, ItemControl } from './context.ts';
import type { ItemNode } from './definition.ts';
import { controlKey } from './properties.ts';

/** The properties that a definition reads, each once, in the order of the file. */
export function controlsIn(root: ItemNode): ItemControl[] {
  const controls = new Map<string, { kind: ItemControl['kind']; values: Set<ControlValue> }>();
  function add(key: string, kind: ItemControl['kind'], values: readonly ControlValue[]): void {
    const control = controls.get(key) ?? { kind, values: new Set() };
    for (const value of values) control.values.add(value);
    controls.set(key, control);
  }
  function visit(node: ItemNode | undefined): void {
    if (node?.type === 'composite') node.models.forEach(visit);
    if (node?.type === 'condition') {
      add(controlKey('condition', node.property), 'condition', [false, true]);
      [node.onTrue, node.onFalse].forEach(visit);
    }
    if (node?.type === 'select') {
      // Custom strings are kept as they are written, since stacks are made from them.
      const textOf = node.property.type === 'custom_model_data' ? String : canonical;
      add(
        controlKey('select', node.property),
        'select',
        node.cases.flatMap(({ when }) => when.map((each) => textOf(each))),
      );
      [...node.cases.map(({ model }) => model), node.fallback].forEach(visit);
    }
    if (node?.type === 'range_dispatch') {
      const reached = node.scale === 0 ? [] : node.entries.map(({ threshold }) => valueReaching(threshold, node.scale));
      add(controlKey('range', node.property), 'range', reached);
      [...node.entries.map(({ model }) => model), node.fallback].forEach(visit);
    }
    if (node?.type === 'legacy') {
      for (const [name, threshold] of node.overrides.flatMap(({ predicate }) => predicate))
        add(withoutNamespace(name), 'range', [threshold]);
    }
  }
  visit(root);
  return [...controls].map(([key, { kind, values }]) => ({
    key,
    kind,
    values: kind === 'range' ? [...values].sort((a, b) => Number(a) - Number(b)) : [...values],
  }));
}

/** The quotient, nudged up where rounding would leave it short. */
export function valueReaching(threshold: number, scale: number): number {
  const value = threshold / scale;
  const isShort = Math.fround(Math.fround(value) * Math.fround(scale)) < Math.fround(threshold);
  return isShort ? value + Math.sign(scale) * Math.abs(value) * 2 ** -22 : value;
}

/** The values of the `custom_model_data` component that reach a control's branches. Only its lists' first places are tried. */
export function customData({ key, values }: ItemControl): Json[] {
  if (key === 'custom_model_data') return [...values];
  const list = /^custom_model_data\.(\w+)\[0\]$/.exec(key)?.[1];
  return list ? values.filter(Boolean).map((value) => ({ [list]: [value] })) : [];
}
