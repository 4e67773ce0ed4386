import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import type { JsonPath } from '../../formats/json/parse.ts';
import type { Finding, Override } from '../models/model.ts';

/** A property, a tint source or a special model: its kind without the namespace, and its checked fields. */
export interface Typed {
  readonly type: string;
  readonly [field: string]: Json | undefined;
}

export type ItemNode = { readonly transformation?: readonly number[] } & (
  | { readonly type: 'empty' | 'bundle/selected_item' }
  | { readonly type: 'model'; readonly model: Id; readonly tints: readonly Typed[] }
  | { readonly type: 'special'; readonly base: Id; readonly model: Typed }
  | { readonly type: 'composite'; readonly models: readonly ItemNode[] }
  | { readonly type: 'condition'; readonly property: Typed; readonly onTrue: ItemNode; readonly onFalse: ItemNode }
  | {
      readonly type: 'select';
      readonly property: Typed;
      readonly cases: readonly { readonly when: readonly Json[]; readonly model: ItemNode }[];
      readonly fallback?: ItemNode;
    }
  | {
      readonly type: 'range_dispatch';
      readonly property: Typed;
      readonly scale: number;
      /** By rising threshold. */
      readonly entries: readonly { readonly threshold: number; readonly model: ItemNode }[];
      readonly fallback?: ItemNode;
    }
  /** An item from before definitions: its model, and that model's overrides. */
  | { readonly type: 'legacy'; readonly item: Id; readonly model: Id; readonly overrides: readonly Override[] }
);

export interface ItemDefinition {
  readonly model: ItemNode;
  /** Its icon is not cut off at its slot. */
  readonly oversized?: boolean;
}

export interface ParsedDefinition {
  /** The `ItemDefinition` as JSON, for the same reasons as a model's elements. */
  readonly packed: string;
  /** Each model, with the place that first names it. */
  readonly mentions: readonly { readonly model: Id; readonly at: JsonPath }[];
  readonly findings?: readonly Finding[];
}

export const MISSING_ITEM: ItemNode = { type: 'model', model: 'minecraft:builtin/missing', tints: [] };
