import { componentsOfTag } from '../../formats/nbt/item-tag.ts';
import type { DataCursor } from '../data-cursor.ts';
import { readMember } from '../id-set.ts';
import { readComponents, readCustomData } from '../read-stack.ts';
import { readConditionOf } from './read-condition.ts';
import { readNumber, readRangeOf } from './read-number.ts';
import type { BonusFormula, Effect, Modifier } from './types.ts';

export function readModifierFile(field: DataCursor): Modifier {
  if (Array.isArray(field.value)) field.before('typedLoot', 'write a file that is a list as a "sequence"');
  return readModifier(field);
}

/** The modifier of a table, a pool or an entry. */
export function readModifierOf(owner: DataCursor): Modifier | undefined {
  return owner.respelled('typedLoot', 'modifier', 'functions')?.read(readModifier);
}

function readModifier(field: DataCursor): Modifier {
  if (typeof field.value === 'string') {
    field.since('typedLoot', 'write {"function": "reference", "name": …}');
    return { type: 'reference', id: field.reference('item_modifier') };
  }
  if (Array.isArray(field.value)) return { type: 'sequence', modifiers: field.list(readModifier) };
  return { ...readEffect(field), condition: readConditionOf(field) };
}

function readEffect(field: DataCursor): Effect {
  // Some old modifiers have a `type` of their own, so `function` has the first word.
  const typeField =
    field.given('function')?.before('typedLoot', 'write "type", not "function"') ??
    field.renamed('typedLoot', 'type', 'function');
  const isOldReference = field.grammar.rules.typedLoot && typeField.typeName() === 'reference';
  if (isOldReference) field.before('typedLoot', 'write a "reference" as the bare id');
  const type = isOldReference ? 'reference' : typeField.typeIn('loot_function_type', 'loot modifier');
  switch (type) {
    case 'sequence':
      return { type, modifiers: field.at('functions').list(readModifier) };
    case 'reference':
      return { type, id: field.at('name').reference('item_modifier') };
    case 'set_count':
      return { type, count: readNumber(field.at('count')), add: field.given('add')?.boolean() ?? false };
    case 'limit_count':
      return { type, limit: readRangeOf(field.at('limit'), readNumber) };
    case 'apply_bonus':
      return { type, enchantment: field.at('enchantment').id(), formula: readFormula(field) };
    case 'set_item':
      return { type, item: readMember(field.at('item'), 'item') };
    case 'set_components':
      return { type, patch: readComponents(field.at('components')) };
    case 'set_custom_data':
      return { type, tag: readCustomData(field.at('tag')) };
    case 'set_nbt':
      return { type: 'set_components', patch: componentsOfTag(readCustomData(field.at('tag'))) };
    case 'set_name': {
      const component =
        field.given('target')?.string() === 'item_name' ? 'minecraft:item_name' : 'minecraft:custom_name';
      return {
        type,
        component,
        name: field.given('name')?.text(),
        isResolved: field.at('entity').value === 'this',
      };
    }
    case 'copy_state':
      return { type, properties: field.at('properties').list((property) => property.string()) };
    case 'explosion_decay':
      return { type };
    case 'set_lore':
      for (const line of field.at('lore').items()) line.text();
      return typeField.notRun(`the loot modifier ${type}`);
    default:
      return typeField.unread(`the loot modifier ${type}`);
  }
}

function readFormula(field: DataCursor): BonusFormula {
  const parameters = field.at('parameters');
  const type = field.at('formula').typeName();
  switch (type) {
    case 'ore_drops':
      return { type };
    case 'uniform_bonus_count':
      return { type, multiplier: parameters.at('bonusMultiplier').integer() };
    case 'binomial_with_bonus_count':
      return { type, extra: parameters.at('extra').integer(), probability: parameters.at('probability').number() };
    default:
      throw field.at('formula').mismatch('ore_drops, uniform_bonus_count or binomial_with_bonus_count');
  }
}
