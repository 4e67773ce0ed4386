import { GAME_MODES } from '../../commands/names.ts';
import { OVERWORLD } from '../../core/environment.ts';
import type { NbtCompound } from '../../formats/nbt/nbt.ts';
import { CARRIED_SLOTS, equipmentOf } from '../../protocol/play-state.ts';
import { stackTag } from '../nbt/stacks.ts';
import { compoundOf, numberTag, withField } from '../nbt/tags.ts';
import type { Row } from '../saves/records.ts';
import { totalOf } from '../vitals/experience.ts';
import { effectsTag } from '../vitals/mobs.ts';

/** What a player has here of the game's NBT. */
export function playerFields(record: Row<'players'>): NbtCompound {
  const { slots, selected, gameMode, stance, body, experience, dimension = OVERWORLD } = record;
  const { mainhand, ...worn } = equipmentOf(slots, selected);
  const equipment = new Map(Object.entries(worn).map(([slot, stack]) => [slot, stackTag(stack)]));
  const carried = slots.slice(0, CARRIED_SLOTS);
  return compoundOf({
    Dimension: dimension,
    HurtTime: numberTag('short', 0),
    Health: numberTag('float', body.health),
    AbsorptionAmount: numberTag('float', body.absorption),
    foodLevel: numberTag('int', Math.ceil(body.food)),
    Air: numberTag('short', body.air),
    Fire: numberTag('short', body.fire),
    TicksFrozen: numberTag('int', body.frozen),
    XpLevel: numberTag('int', experience.level),
    XpP: numberTag('float', experience.progress),
    XpTotal: numberTag('int', totalOf(experience)),
    ...(body.effects.length > 0 && { active_effects: effectsTag(body.effects) }),
    Inventory: carried.flatMap((stack, at) =>
      stack ? [withField(stackTag(stack), 'Slot', numberTag('byte', at))] : [],
    ),
    SelectedItemSlot: numberTag('int', selected),
    ...(mainhand && { SelectedItem: stackTag(mainhand) }),
    ...(equipment.size > 0 && { equipment }),
    playerGameType: numberTag('int', GAME_MODES.indexOf(gameMode)),
    abilities: compoundOf({ flying: stance.flying }),
  });
}
