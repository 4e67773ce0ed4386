import { blockOf, STATE_COUNT } from '../../../core/blocks/registry.ts';
import type { Json } from '../../../core/item-stack.ts';
import type { PlainCompound } from '../../nbt/plain-nbt.ts';
import type { Fields } from '../build.ts';
import { SINCE } from '../data-versions.ts';
import { patternsOf, profileOf } from './decorations.ts';
import { todaysEntity } from './entities.ts';
import { change, type Draft, draftOf, fieldsIn, finished, itemsIn, jsonOf, move } from './fields.ts';
import { todaysStack, todaysStacks } from './items.ts';
import { todaysText } from './text.ts';

/** The blocks whose look depends on their data. A chest's items, say, are never seen, and a build may hold millions. */
const SHOWS_DATA =
  /(sign|banner|head|skull|shelf|campfire|spawner|vault|decorated_pot|beacon|conduit|gateway|lectern)$/;
const NOT_SHOWN = new Set(['id', 'Id', 'x', 'y', 'z', 'Pos', 'keepPacked', 'Book', 'server_data']);
const LINES = ['Text1', 'Text2', 'Text3', 'Text4'];

function giveSides(sign: Draft): void {
  const messages = LINES.map((key) => sign[key] ?? '');
  sign.front_text ??= { messages, color: sign.Color ?? 'black', has_glowing_text: sign.GlowingText ?? 0 };
  sign.back_text ??= { messages: ['', '', '', ''], color: 'black', has_glowing_text: 0 };
  for (const key of [...LINES, 'Color', 'GlowingText']) sign[key] = undefined;
}

/** Before 1.18 a spawner's mob was not under `entity`. */
function todaysSpawn(spawn: Json | undefined, version: number): Json {
  return { entity: todaysEntity(fieldsIn(fieldsIn(spawn).entity ?? spawn), version) ?? {} };
}

/** A block entity's data in today's form, or undefined if none of it shows. Its `id` may be absent, so the block decides. */
export function todaysBlockData(nbt: PlainCompound, state: number, version: number): Fields | undefined {
  const path = state < STATE_COUNT ? blockOf(state).path : '';
  if (!SHOWS_DATA.test(path) || path.endsWith('bookshelf')) {
    // A connected-texture rule may ask for any block's name.
    return nbt.CustomName === undefined ? undefined : { CustomName: todaysText(jsonOf(nbt.CustomName), version) };
  }
  const draft = draftOf(nbt, NOT_SHOWN);
  const text = (value: Json): Json => todaysText(value, version);
  if (path.endsWith('sign') && (version < SINCE.twoSidedSigns || LINES[0] in draft)) giveSides(draft);
  change(draft, ['front_text', 'back_text'], (side) =>
    finished({ ...fieldsIn(side), messages: itemsIn(fieldsIn(side).messages).map(text), filtered_messages: undefined }),
  );
  move(draft, 'Patterns', 'patterns', patternsOf);
  for (const key of ['SkullOwner', 'Owner', 'ExtraType']) move(draft, key, 'profile', profileOf);
  move(draft, 'shards', 'sherds');
  change(draft, ['CustomName'], text);
  change(draft, ['item'], (stack) => todaysStack(stack, version));
  change(draft, ['Items'], (stacks) => todaysStacks(stacks, version));
  change(draft, ['shared_data'], (shared) =>
    finished({ display_item: todaysStack(fieldsIn(shared).display_item, version) }),
  );
  change(draft, ['SpawnData', 'spawn_data'], (spawn) => todaysSpawn(spawn, version));
  change(draft, ['SpawnPotentials'], (potentials) =>
    itemsIn(potentials).map((each) => ({ data: todaysSpawn(fieldsIn(each).data ?? fieldsIn(each).Entity, version) })),
  );
  return finished(draft);
}
