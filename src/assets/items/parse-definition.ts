import type { Id } from '../../core/identifier.ts';
import type { Json } from '../../core/item-stack.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { type JsonDocument, quoted } from '../../formats/json/parse.ts';
import { nbtToJson } from '../../formats/nbt/nbt.ts';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';
import { orFault } from '../../reload/read-json.ts';
import type { Finding } from '../models/model.ts';
import { canonical, withoutNamespace } from './components.ts';
import { DISPLAY_CONTEXTS } from './context.ts';
import type { ItemDefinition, ItemNode, ParsedDefinition, Typed } from './definition.ts';
import type { FieldReaders } from './fields.ts';
import { CONDITIONS, RANGES, SELECTS } from './properties.ts';
import { specialTypes } from './special-types.ts';
import { TINTS } from './tints.ts';
import { parseTransformation } from './transforms.ts';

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
  readonly rules: VersionRules;
  readonly mentions: Map<Id, JsonCursor>;
  readonly findings: Finding[];
}

/** Throws a `FaultError` where the game would reject the file. */
export function parseDefinition(document: JsonDocument, rules: VersionRules): ParsedDefinition {
  const root = JsonCursor.of(document, 'item/invalid');
  const scope: Scope = { rules, mentions: new Map(), findings: [] };
  // These change nothing that we draw, but a bad one rejects the file.
  root.given('hand_animation_on_swap')?.boolean();
  root.given('swap_animation_scale')?.number();
  const definition: ItemDefinition = {
    model: parseNode(root.at('model'), scope),
    oversized: fieldSince(root, 'oversized_in_gui', rules.playerHeadItems, '1.21.6', scope)?.boolean(),
  };
  return {
    packed: JSON.stringify(definition),
    mentions: [...scope.mentions].map(([model, { path }]) => ({ model, at: path })),
    ...(scope.findings.length > 0 && { findings: scope.findings }),
  };
}

/** A field that an older version passes over, with a warning at its first use. */
function fieldSince(
  node: JsonCursor,
  key: string,
  isRead: boolean,
  release: string,
  { findings }: Scope,
): JsonCursor | undefined {
  const field = node.given(key);
  if (!field || isRead) return field;
  const message = `Before ${release} the game ignores "${key}". Remove it, or make the pack for ${release}.`;
  if (!findings.some((finding) => finding.message === message)) {
    findings.push({ severity: 'warning', code: 'item/field-ignored', at: field.path, message });
  }
  return undefined;
}

function parseNode(node: JsonCursor, scope: Scope): ItemNode {
  const transformation = fieldSince(node, 'transformation', scope.rules.itemTransformations, '26.1', scope);
  const parsed = parseUntransformed(node, scope);
  return transformation ? { ...parsed, transformation: parseTransformation(transformation) } : parsed;
}

function parseUntransformed(node: JsonCursor, scope: Scope): ItemNode {
  const child = (cursor: JsonCursor): ItemNode => parseNode(cursor, scope);
  const fallback = (): ItemNode | undefined => node.given('fallback')?.read(child);
  const type = kindOf(node.at('type'), NODE_TYPES);
  if (!scope.rules.componentProperties && ['condition', 'select'].includes(type)) {
    const property = node.at('property');
    if (withoutNamespace(property.string()) === 'component')
      throw property.fault('is "component", which needs 1.21.5.');
  }
  switch (type) {
    case 'model': {
      const sources = scope.rules.untintedMaps ? TODAYS_TINTS : TINTS;
      const model = mention(node.at('model'), scope);
      return { type, model, tints: node.given('tints')?.list((tint) => parseTyped(tint, 'type', sources)) ?? [] };
    }
    case 'special':
      return { type, base: mention(node.at('base'), scope), model: parseSpecial(node.at('model'), scope) };
    case 'composite':
      return { type, models: node.at('models').list(child) };
    case 'condition':
      return {
        type,
        property: parseCondition(node),
        onTrue: child(node.at('on_true')),
        onFalse: child(node.at('on_false')),
      };
    case 'select': {
      const property = parseTyped(node, 'property', SELECTS);
      const seen = new Set<string>();
      const cases = node
        .at('cases')
        .list((each) => ({ when: parseWhen(each.at('when'), property, seen, scope), model: child(each.at('model')) }));
      return { type, property, cases, fallback: fallback() };
    }
    case 'range_dispatch': {
      const property = parseTyped(node, 'property', RANGES);
      const entries = node
        .at('entries')
        .list((each) => ({ threshold: each.at('threshold').number(), model: child(each.at('model')) }));
      entries.sort((a, b) => a.threshold - b.threshold);
      return { type, property, scale: node.given('scale')?.number() ?? 1, entries, fallback: fallback() };
    }
    default:
      return { type };
  }
}

function kindOf<Kind extends string>(cursor: JsonCursor, kinds: readonly Kind[]): Kind {
  return cursor.oneOf(kinds, withoutNamespace(cursor.string()));
}

function parseTyped(cursor: JsonCursor, key: string, kinds: ReadonlyMap<string, { fields: FieldReaders }>): Typed {
  const type = kindOf(cursor.at(key), [...kinds.keys()]);
  const readers = Object.entries(kinds.get(type)?.fields as FieldReaders);
  return { ...Object.fromEntries(readers.map(([name, read]) => [name, read(cursor.at(name))])), type };
}

function parseSpecial(cursor: JsonCursor, scope: Scope): Typed {
  const special = parseTyped(cursor, 'type', specialTypes(scope.rules));
  return { ...(cursor.object() as Typed), ...special };
}

/** A test of `custom_data` may be written as SNBT. */
function parseCondition(node: JsonCursor): Typed {
  const property = parseTyped(node, 'property', CONDITIONS);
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
