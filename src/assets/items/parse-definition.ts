import type { GenericSchema } from 'valibot';
import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { type JsonDocument, quoted } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import { nbtToJson } from '../../formats/nbt/nbt.ts';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';
import { orFault } from '../../reload/read-json.ts';
import { specialTypeOf } from '../entities/block-entities.ts';
import type { Finding } from '../models/findings.ts';
import { given } from '../models/given.ts';
import type { VersionRules } from '../version-rules.ts';
import { canonical, withoutNamespace } from './components.ts';
import { DISPLAY_CONTEXTS } from './context.ts';
import type { ItemDefinition, ItemNode, ParsedDefinition, Typed } from './definition.ts';
import { CONDITIONS, RANGES, SELECTS } from './properties.ts';
import { specialTypes } from './special-types.ts';
import { TINTS } from './tints.ts';
import { parseTransformation } from './transforms.ts';

const INVALID = 'item/invalid';
const NODE_TYPES = [
  'model',
  'composite',
  'condition',
  'select',
  'range_dispatch',
  'special',
  'empty',
  'bundle/selected_item',
] as const;
const TODAYS_TINTS = new Map([...TINTS].filter(([type]) => type !== 'map_color'));
/** The selects whose values are a closed list. */
const CHOICES: ReadonlyMap<string, readonly string[]> = new Map<string, readonly string[]>([
  ['charge_type', ['none', 'arrow', 'rocket']],
  ['display_context', DISPLAY_CONTEXTS],
  ['main_hand', ['left', 'right']],
]);

/** What is gathered across one file's nodes. */
interface Scope {
  readonly document: JsonDocument;
  readonly rules: VersionRules;
  readonly mentions: Map<Id, JsonCursor>;
  readonly findings: Finding[];
}

/** Throws a `FaultError` where the game would reject the file. */
export function parseDefinition(document: JsonDocument, rules: VersionRules): ParsedDefinition {
  const root = JsonCursor.of(document, INVALID);
  const scope: Scope = { document, rules, mentions: new Map(), findings: [] };
  // These change nothing that we draw, but a bad one rejects the file.
  given(root, 'hand_animation_on_swap')?.boolean();
  given(root, 'swap_animation_scale')?.number();
  const definition: ItemDefinition = {
    model: parseNode(root.at('model'), scope),
    oversized: given(root, 'oversized_in_gui')?.boolean(),
  };
  return {
    packed: JSON.stringify(definition),
    mentions: [...scope.mentions].map(([model, { path }]) => ({ model, at: path })),
    ...(scope.findings.length > 0 && { findings: scope.findings }),
  };
}

function parseNode(node: JsonCursor, scope: Scope): ItemNode {
  const transformation = scope.rules.itemTransformations ? given(node, 'transformation') : undefined;
  const parsed = parseUntransformed(node, scope);
  return transformation ? { ...parsed, transformation: parseTransformation(transformation) } : parsed;
}

function parseUntransformed(node: JsonCursor, scope: Scope): ItemNode {
  const child = (cursor: JsonCursor): ItemNode => parseNode(cursor, scope);
  const fallback = (): ItemNode | undefined => given(node, 'fallback') && child(node.at('fallback'));
  const type = kindOf(node.at('type'), NODE_TYPES);
  switch (type) {
    case 'model': {
      const sources = scope.rules.untintedMaps ? TODAYS_TINTS : TINTS;
      const tints = given(node, 'tints')?.items() ?? [];
      return {
        type,
        model: mention(node.at('model'), scope),
        tints: tints.map((tint) => parseTyped(tint, 'type', sources, scope)),
      };
    }
    case 'special':
      return { type, base: mention(node.at('base'), scope), model: parseSpecial(node.at('model'), scope) };
    case 'composite':
      return { type, models: node.at('models').items().map(child) };
    case 'condition':
      return {
        type,
        property: parseCondition(node, scope),
        onTrue: child(node.at('on_true')),
        onFalse: child(node.at('on_false')),
      };
    case 'select': {
      const property = parseTyped(node, 'property', SELECTS, scope);
      const seen = new Set<string>();
      const cases = node
        .at('cases')
        .items()
        .map((each) => ({ when: parseWhen(each.at('when'), property, seen, scope), model: child(each.at('model')) }));
      return { type, property, cases, fallback: fallback() };
    }
    case 'range_dispatch': {
      const property = parseTyped(node, 'property', RANGES, scope);
      const entries = node
        .at('entries')
        .items()
        .map((each) => ({ threshold: each.at('threshold').number(), model: child(each.at('model')) }));
      entries.sort((a, b) => a.threshold - b.threshold);
      return { type, property, scale: given(node, 'scale')?.number() ?? 1, entries, fallback: fallback() };
    }
    default:
      return { type };
  }
}

function kindOf<Kind extends string>(cursor: JsonCursor, kinds: readonly Kind[]): Kind {
  return cursor.oneOf(kinds, withoutNamespace(cursor.string()));
}

function parseTyped(
  cursor: JsonCursor,
  key: string,
  kinds: ReadonlyMap<string, { readonly fields: GenericSchema }>,
  { document }: Scope,
): Typed {
  const type = kindOf(cursor.at(key), [...kinds.keys()]);
  const fields = checkJson(document, kinds.get(type)?.fields as GenericSchema, INVALID, cursor.path);
  return { ...(fields as object), type };
}

function parseSpecial(cursor: JsonCursor, scope: Scope): Typed {
  const special = parseTyped(cursor, 'type', specialTypes(scope.rules), scope);
  if (!specialTypeOf({ type: special.type })) {
    const message = `The special model ${special.type} is not previewed: the base model's particle texture is shown instead.`;
    scope.findings.push({ severity: 'info', code: 'item/not-previewed', at: cursor.path, message });
  }
  return special;
}

/** A test of `custom_data` may be written as SNBT. */
function parseCondition(node: JsonCursor, scope: Scope): Typed {
  const property = parseTyped(node, 'property', CONDITIONS, scope);
  const { predicate, value } = property;
  if (predicate !== 'minecraft:custom_data' || typeof value !== 'string') return property;
  const read = orFault(() => ({ json: nbtToJson(parseSnbt(value)) }));
  if ('fault' in read) throw node.at('value').fault(`is not valid SNBT. ${read.fault.message}`);
  return { ...property, value: read.json };
}

function parseWhen(when: JsonCursor, property: Typed, seen: Set<string>, scope: Scope): Json[] {
  const choices = CHOICES.get(property.type);
  const values = Array.isArray(when.value) ? when.items() : [when];
  return values.map((cursor) => {
    if (choices) cursor.oneOf(choices);
    else if (property.type !== 'component' || cursor.value === undefined) cursor.string();
    const text = canonical(cursor.value as Json);
    if (seen.has(text)) {
      const message = `An earlier case already has the value ${quoted(text)}, and is the one shown. The game may reject the whole file for this: remove one of them.`;
      scope.findings.push({ severity: 'warning', code: 'item/duplicate-case', at: cursor.path, message });
    }
    seen.add(text);
    return cursor.value as Json;
  });
}

function mention(cursor: JsonCursor, { mentions }: Scope): Id {
  const id = cursor.id();
  if (!mentions.has(id)) mentions.set(id, cursor);
  return id;
}
