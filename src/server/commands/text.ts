import { blockPosition } from '../../commands/coordinates.ts';
import { nbtPath } from '../../commands/nbt-path.ts';
import { CommandSyntaxError, Reader } from '../../commands/reader.ts';
import { readSelector } from '../../commands/selector.ts';
import type { Json } from '../../core/item-stack.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { isTextComponent, type TextComponent, type TextObject } from '../../core/text/component.ts';
import { textOfJson } from '../../formats/nbt/item-tag.ts';
import { isCompound, isList, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { printSnbt } from '../../formats/nbt/print-snbt.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { Summoned } from '../entities/summoned.ts';
import type { Entity } from '../entity.ts';
import { CommandFailure } from '../failure.ts';
import type { Game } from '../game.ts';
import { plainJson } from '../nbt/for-client.ts';
import { tagsAt } from '../nbt/paths.ts';
import { sizeOf } from '../nbt/size.ts';
import { fieldIn, jsonToNbt, withField } from '../nbt/tags.ts';
import { type Context, resolveBlock } from './context.ts';
import { type DataHolder, dataOf } from './holders.ts';
import { select } from './select.ts';

/** Interpreted NBT may hold text that shows itself. */
const MOST_INTERPRETED = 16;
/** Showing this many tags counts as one command. */
const TAGS_A_COMMAND = 16;

/** None if the text does not parse, or names what is not there. */
function found<Item>(text: unknown, find: (reader: Reader) => readonly Item[]): readonly Item[] {
  try {
    return find(new Reader(String(text)));
  } catch (error) {
    if (error instanceof CommandSyntaxError || error instanceof CommandFailure) return [];
    throw error;
  }
}

function selected(text: unknown, context: Context): readonly Entity[] {
  return found(text, (reader) => {
    const selector = readSelector(reader);
    return reader.remarks.length > 0 ? [] : select(selector, context);
  });
}

/** Before 1.21.5, text in NBT is a string of JSON. */
function storedText(tag: Nbt, { data }: Game): unknown {
  return data.grammar.rules.nbtText ? plainJson(tag) : textOfJson(tag);
}

/** An entity's name as its team shows it. Packs read an entity's UUID from the `insertion`. */
export function displayName(entity: Entity, { tables }: Game): TextObject & { readonly insertion: string } {
  const name = (entity instanceof Summoned && entity.customName) || entity.name;
  const team = tables.teams.get(tables.members.get(entity.holder) ?? '');
  const insertion = entity.holder;
  if (!team) return typeof name === 'string' ? { text: name, insertion } : { text: '', extra: [name], insertion };
  return { text: '', ...(team.color && { color: team.color }), extra: [team.prefix, name, team.suffix], insertion };
}

function scoreText({ name, objective }: JsonObject, context: Context, reader?: Entity): string {
  const written = String(name);
  const holder =
    written === '*' ? reader?.holder : written.startsWith('@') ? selected(written, context)[0]?.holder : written;
  return String((holder && context.game.scoreboard.get(holder, String(objective))) ?? '');
}

function tagsNamed({ nbt, entity, block, storage }: JsonObject, context: Context): readonly Nbt[] {
  const holders: readonly DataHolder[] =
    entity !== undefined
      ? selected(entity, context).map((each) => ({ entity: each }))
      : block !== undefined
        ? found(block, (reader) => [{ block: resolveBlock(blockPosition(reader), context) }])
        : found(storage ?? '', (reader) => [{ storage: reader.id(reader.word()) }]);
  const tags = found(nbt, (reader) => {
    const path = nbtPath(reader);
    return holders.flatMap((holder) => tagsAt(dataOf(holder, context, path), path));
  });
  return tags.filter((tag) => context.budget.spend(sizeOf(tag).tags / TAGS_A_COMMAND));
}

/** Fills in scores, selectors and NBT. The score of `*` is the reader's. */
export function resolveText(text: TextComponent, context: Context, reader = context.entity): TextComponent {
  function partsOf(part: JsonObject, depth: number): readonly unknown[] {
    if (isJsonObject(part.score)) return [scoreText(part.score, context, reader)];
    if (part.selector !== undefined)
      return selected(part.selector, context).map((each) => displayName(each, context.game));
    const tags = depth < MOST_INTERPRETED ? tagsNamed(part, context) : [];
    if (!part.interpret) return tags.map((tag) => (typeof tag === 'string' ? tag : printSnbt(tag)));
    return tags
      .map((tag) => storedText(tag, context.game))
      .filter((each) => isTextComponent(each))
      .map((each) => resolve(each, depth + 1));
  }

  function resolve(part: unknown, depth: number): unknown {
    if (Array.isArray(part)) return part.map((each) => resolve(each, depth));
    if (!isJsonObject(part)) return part;
    const { score, selector, nbt, entity, block, storage, source, interpret, separator = ', ', ...rest } = part;
    const nested = ['extra', 'with'].filter((key) => key in rest).map((key) => [key, resolve(rest[key], depth)]);
    const resolved: JsonObject = { ...rest, ...Object.fromEntries(nested) };
    const isWritten = typeof rest.text === 'string' || typeof rest.translate === 'string';
    if (isWritten || (score ?? selector ?? nbt) === undefined) return resolved;
    const between = isTextComponent(separator) ? resolve(separator, depth) : ', ';
    const parts = partsOf(part, depth).flatMap((each, at) => (at > 0 ? [between, each] : [each]));
    const { type, extra = [], ...style } = resolved;
    if (parts.every((each) => typeof each === 'string'))
      return { ...style, text: parts.join(''), extra: resolved.extra };
    if (parts.length === 1 && isJsonObject(parts[0]) && !resolved.extra) return { ...style, ...parts[0] };
    return { ...style, text: '', extra: [...parts, ...(extra as unknown[])] };
  }
  return resolve(text, 0) as TextComponent;
}

function isFilledIn(part: unknown): boolean {
  if (Array.isArray(part)) return part.some(isFilledIn);
  if (!isJsonObject(part)) return false;
  return ['score', 'selector', 'nbt'].some((key) => key in part) || isFilledIn([part.extra, part.with]);
}

/** The very same tag if it has nothing to fill in. */
function resolvedTag(tag: Nbt, context: Context): Nbt {
  const text = storedText(tag, context.game);
  if (!isFilledIn(text) || !isTextComponent(text)) return tag;
  const resolved = resolveText(text, context) as Json;
  return context.game.data.grammar.rules.nbtText ? jsonToNbt(resolved) : JSON.stringify(resolved);
}

/** A text display's text is filled in once, as it is set, with the display as `@s`. */
export function withResolvedText(data: NbtCompound, entity: Entity, context: Context): NbtCompound {
  const text = entity.type === 'minecraft:text_display' ? data.get('text') : undefined;
  const resolved = text && resolvedTag(text, { ...context, entity, origin: entity.pose });
  return resolved === text ? data : withField(data, 'text', resolved);
}

/** So are a sign's lines, from the middle of its block and with no `@s`. */
export function withResolvedLines(data: NbtCompound, [x, y, z]: Vec3, context: Context): NbtCompound {
  return ['front_text', 'back_text'].reduce((sign, name) => {
    const side = sign.get(name);
    const lines = fieldIn(side, 'messages');
    if (!isCompound(side) || !isList(lines)) return sign;
    const origin = { x: x + 0.5, y: y + 0.5, z: z + 0.5, yaw: 0, pitch: 0 };
    const resolved = lines.map((line) => resolvedTag(line, { ...context, entity: undefined, origin }));
    if (resolved.every((line, at) => line === lines[at])) return sign;
    return withField(sign, name, withField(side, 'messages', resolved));
  }, data);
}

/** The message of `/say`, with names in place of its selectors. */
export function resolveMessage(message: string, context: Context): string {
  return message.replace(/@[sapren](\[[^\]]*\]|\b)/g, (selector) =>
    selected(selector, context)
      .map(({ name }) => name)
      .join(', '),
  );
}
