import { type TextComponent, textComponentFault } from '../../core/text/component.ts';
import { type DataCursor, namesIn } from '../data-cursor.ts';
import { readMember } from '../id-set.ts';
import { readComponents, readCustomData } from '../read-stack.ts';
import { readConditionOf } from './read-condition.ts';
import { readNumber, readRangeOf } from './read-number.ts';
import type { BonusFormula, Effect, Modifier } from './types.ts';

const OTHER_TYPES = namesIn(`discard filtered furnace_smelt exploration_map fill_player_head modify_contents
  toggle_tooltips enchant_randomly enchant_with_levels enchanted_count_increase copy_name copy_custom_data
  copy_components set_attributes set_banner_pattern set_book_cover set_contents set_custom_model_data
  set_damage set_enchantments set_firework_explosion set_fireworks set_instrument set_loot_table set_lore
  set_ominous_bottle_amplifier set_potion set_random_dyes set_random_potion set_stew_effect set_writable_book_pages
  set_written_book_pages`);

export function readModifierFile(field: DataCursor): Modifier {
  if (Array.isArray(field.value)) field.old('a file that is a list is now a "sequence"');
  return readModifier(field);
}

/** The modifier of a table, a pool or an entry. */
export function readModifierOf(owner: DataCursor): Modifier | undefined {
  return owner.renamed('modifier', 'functions')?.read(readModifier);
}

function readModifier(field: DataCursor): Modifier {
  if (typeof field.value === 'string') return { type: 'reference', id: field.reference('item_modifier') };
  if (Array.isArray(field.value)) return { type: 'sequence', modifiers: field.list(readModifier) };
  return { ...readEffect(field), condition: readConditionOf(field) };
}

function readEffect(field: DataCursor): Effect {
  // Some old modifiers have a `type` of their own, so `function` has the first word.
  const typeField = field.given('function')?.old('"function" is now "type"') ?? field.at('type');
  const type = typeField.typeName();
  switch (type) {
    case 'sequence':
      return { type, modifiers: field.at('functions').list(readModifier) };
    case 'reference':
      return { type, id: field.old('a "reference" is now the bare id').at('name').reference('item_modifier') };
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
    case 'set_name': {
      const component =
        field.given('target')?.string() === 'item_name' ? 'minecraft:item_name' : 'minecraft:custom_name';
      return {
        type,
        component,
        name: field.given('name')?.read(readText),
        isResolved: field.at('entity').value === 'this',
      };
    }
    case 'copy_state':
      return { type, properties: field.at('properties').list((property) => property.string()) };
    case 'explosion_decay':
      return { type };
    default:
      return typeField.otherType('loot modifier', OTHER_TYPES);
  }
}

function readText(field: DataCursor): TextComponent {
  const fault = textComponentFault(field.value);
  if (fault !== undefined) throw field.fault(`is no text component: ${fault}.`);
  return field.value as TextComponent;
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
