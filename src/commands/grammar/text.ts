import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { FaultError } from '../../core/problem.ts';
import { parseColor } from '../../core/text/colors.ts';
import { STYLE_FLAGS, type TextComponent, textComponentFault } from '../../core/text/component.ts';
import { parseJsonText } from '../../formats/json/parse.ts';
import type { Grammar, Remark } from '../reader.ts';

/** The field that each action of a click needs. Before 1.21.5, all but the last two were `value`. */
const CLICK_FIELDS = new Map(
  Object.entries({
    open_url: 'url',
    run_command: 'command',
    suggest_command: 'command',
    change_page: 'page',
    copy_to_clipboard: 'value',
    show_dialog: 'dialog',
    custom: 'id',
  }),
);
const HOVER_FIELDS = new Map(Object.entries({ show_text: 'value', show_item: 'id', show_entity: 'uuid' }));
const EVENT_KEYS = [
  ['clickEvent', 'click_event'],
  ['hoverEvent', 'hover_event'],
];

function invalid(cause: string): FaultError {
  return new FaultError('function/syntax', `This is no text component: ${cause}`);
}

function readClick(event: JsonObject, { rules, version }: Grammar): JsonObject {
  const action = String(event.action);
  const field = CLICK_FIELDS.get(action);
  if (!field || (!rules.dialogs && (field === 'dialog' || field === 'id'))) {
    throw invalid(`${version.id} has no click action "${action}"`);
  }
  const needed = rules.nbtText ? field : 'value';
  if (event[needed] === undefined) throw invalid(`in ${version.id}, the click action ${action} needs "${needed}"`);
  if (!rules.nbtText) return { action, [field]: field === 'page' ? Number(event.value) : event.value };
  if (field === 'page' && typeof event.page !== 'number') throw invalid('"page" must be a number');
  return event;
}

function readHover(event: JsonObject, grammar: Grammar, remarks: Remark[]): JsonObject {
  const { rules, version } = grammar;
  const action = String(event.action);
  const field = HOVER_FIELDS.get(action);
  if (!field) throw invalid(`${version.id} has no hover action "${action}"`);
  const content = rules.nbtText ? event[field] : (event.contents ?? event.value);
  if (content === undefined) {
    throw invalid(`in ${version.id}, the hover action ${action} needs "${rules.nbtText ? field : 'contents'}"`);
  }
  if (action === 'show_text') return { action, value: readText(content, grammar, remarks) };
  if (rules.nbtText) return event;
  if (!isJsonObject(content)) return { action, id: content };
  return action === 'show_item' ? { action, ...content } : { action, id: content.type, uuid: content.id };
}

/** Before 1.20.3, any scalar was taken for a string or a flag, and a bad colour or event was ignored. */
function loosened(fields: Record<string, unknown>): void {
  if (typeof fields.text === 'number' || typeof fields.text === 'boolean') fields.text = String(fields.text);
  for (const flag of STYLE_FLAGS) if (flag in fields) fields[flag] = String(fields[flag]).toLowerCase() === 'true';
  if (parseColor(String(fields.color)) === undefined) delete fields.color;
  if (isJsonObject(fields.clickEvent) && fields.clickEvent.value === undefined) delete fields.clickEvent;
}

function inTodaysShape(value: unknown, grammar: Grammar, remarks: Remark[]): unknown {
  const { rules, version } = grammar;
  const convert = (part: unknown): unknown => inTodaysShape(part, grammar, remarks);
  if (Array.isArray(value)) return value.length === 0 && !rules.strictText ? '' : value.map(convert);
  if (!isJsonObject(value)) return rules.strictText ? value : String(value ?? '');
  const fields: Record<string, unknown> = { ...value };
  if (!rules.strictText) loosened(fields);
  for (const flag of STYLE_FLAGS) if (typeof fields[flag] === 'number') fields[flag] = fields[flag] !== 0;
  for (const key of ['extra', 'with', 'separator']) if (key in fields) fields[key] = convert(fields[key]);
  for (const [old, now] of EVENT_KEYS) {
    const [read, ignored] = rules.nbtText ? [now, old] : [old, now];
    const event = fields[read];
    if (ignored in fields && event === undefined) {
      remarks.push({ kind: 'ignored', what: `${version.id} ignores "${ignored}": write "${read}"` });
    }
    delete fields[old];
    delete fields[now];
    if (event === undefined) continue;
    if (!isJsonObject(event)) throw invalid(`"${read}" must be an object`);
    fields[now] = now === 'click_event' ? readClick(event, grammar) : readHover(event, grammar, remarks);
  }
  if (['text', 'translate', 'keybind', 'selector'].some((key) => key in fields)) return fields;
  const { score, nbt, block, entity, storage } = fields;
  if (score !== undefined && !(isJsonObject(score) && 'name' in score && 'objective' in score)) {
    throw invalid('"score" needs a "name" and an "objective"');
  }
  if (nbt !== undefined && (block ?? entity ?? storage) === undefined) {
    throw invalid('"nbt" needs a "block", an "entity" or a "storage"');
  }
  if (!rules.objectText && (score ?? nbt) === undefined && ('sprite' in fields || 'player' in fields)) {
    throw invalid('sprites and heads in text came with 1.21.9');
  }
  return fields;
}

export function isQuotedJson(value: unknown): boolean {
  return typeof value === 'string' && /^\[?\{"\w+":.*\}\]?$/s.test(value);
}

/** A version's text component, in today's shape. Throws a `FaultError`. */
export function readText(value: unknown, grammar: Grammar, remarks: Remark[]): TextComponent {
  const text = inTodaysShape(value, grammar, remarks);
  const fault = textComponentFault(text);
  if (fault !== undefined) throw invalid(fault);
  if (grammar.rules.nbtText && isQuotedJson(value)) {
    const what = `${grammar.version.id} shows JSON in a string as it is written: take the quotes off it`;
    remarks.push({ kind: 'ignored', what });
  }
  return text as TextComponent;
}

/** Text inside NBT or an item's component, which before 1.21.5 is a string that holds JSON. */
export function readStoredText(value: unknown, grammar: Grammar, remarks: Remark[]): TextComponent {
  if (grammar.rules.nbtText) return readText(value, grammar, remarks);
  const mend = `in ${grammar.version.id} it is a string that holds JSON, such as '"Rod"'`;
  if (typeof value !== 'string') throw invalid(mend);
  let parsed: unknown;
  try {
    parsed = parseJsonText(value, 'lenient').value;
  } catch (error) {
    throw error instanceof FaultError ? invalid(mend) : error;
  }
  // The lenient reader stops after one bare word, where the game wants the end.
  if (typeof parsed === 'string' && !/^\s*["']/.test(value) && parsed !== value.trim()) throw invalid(mend);
  return readText(parsed, grammar, remarks);
}
