import { parseId, pathOf } from '../../core/identifier.ts';
import { counted } from '../counted.ts';
import { summon } from '../entities/entity-nbt.ts';
import type { Summoned } from '../entities/summoned.ts';
import type { Game } from '../game.ts';
import { fieldIn } from '../nbt/tags.ts';
import { type Runners, resolvePlace } from './context.ts';
import { withResolvedText } from './text.ts';

const NOT_DRAWN: ReadonlySet<string> = new Set(['marker', 'interaction', 'area_effect_cloud']);
/** The field without which it shows nothing. */
const CONTENTS: ReadonlyMap<string, string> = new Map([
  ['item_display', 'item'],
  ['block_display', 'block_state'],
  ['text_display', 'text'],
  ['ominous_item_spawner', 'item'],
]);
const BAD_TRANSFORMATION =
  'Its transformation is ignored, as in the game: give 16 numbers, or all of translation, left_rotation, scale and right_rotation';

function describe({ name, type, row }: Summoned, passengers: number): string {
  const summoned = `Summoned ${name}${passengers > 0 ? ` with ${counted(passengers, 'passenger')}` : ''}`;
  if (NOT_DRAWN.has(pathOf(type))) return `${summoned}. It is not drawn, here or in the game`;
  const field = CONTENTS.get(pathOf(type));
  return field && !row.nbt.has(field) && passengers === 0
    ? `${summoned}. It is not drawn until it has its ${field}`
    : summoned;
}

/** The game passes over an item, a block or a painting that it does not know, and says nothing. */
function unknownIn({ type, row: { nbt } }: Summoned, { data: { grammar, looks } }: Game): string[] {
  const [state, paintings] = [
    nbt.get('block_state'),
    new Set(Object.keys(type === 'minecraft:painting' ? looks.painting_variant : {})),
  ];
  const named = [
    ['item', fieldIn(nbt.get('item') ?? nbt.get('Item'), 'id'), grammar.registry('item')],
    ['block', fieldIn(state, 'Name') ?? fieldIn(state, 'id'), grammar.registry('block')],
    ['painting', nbt.get('variant'), paintings],
  ] as const;
  return named
    .filter(([, name, known]) => typeof name === 'string' && known?.size && !known.has(parseId(name) ?? 'minecraft:'))
    .map(([what, name]) => `There is no ${what} ${name} in this version`);
}

export const SUMMON_RUNNERS: Runners<'summon'> = {
  summon({ entity: type, location, nbt }, context) {
    const made = summon(context.game, type, resolvePlace(location, context), nbt);
    context.budget.spend(made.length - 1);
    for (const entity of made) entity.change({ nbt: withResolvedText(entity.row.nbt, entity, context) });
    const [root] = made;
    const isIgnored = nbt?.has('transformation') && !root.row.nbt.has('transformation');
    const unknown = new Set(context.feedback ? made.flatMap((entity) => unknownIn(entity, context.game)) : []);
    return [1, [describe(root, made.length - 1), ...(isIgnored ? [BAD_TRANSFORMATION] : []), ...unknown]];
  },
};
