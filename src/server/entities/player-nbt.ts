import { GAME_MODES } from '../../commands/names.ts';
import type { NbtCompound } from '../../formats/nbt/nbt.ts';
import { CARRIED_SLOTS, equipmentOf } from '../../protocol/play-state.ts';
import { stackTag } from '../nbt/stacks.ts';
import { compoundOf, numberTag, snbt, withField } from '../nbt/tags.ts';
import type { Row } from '../saves/records.ts';

const UNCHANGING = snbt('{Dimension:"minecraft:overworld",Health:20f,foodLevel:20,XpLevel:0,HurtTime:0s}');

/** What a player has here of the game's NBT. */
export function playerFields({ slots, selected, gameMode, stance }: Row<'players'>): NbtCompound {
  const { mainhand, ...worn } = equipmentOf(slots, selected);
  const equipment = new Map(Object.entries(worn).map(([slot, stack]) => [slot, stackTag(stack)]));
  const carried = slots.slice(0, CARRIED_SLOTS);
  return compoundOf({
    ...Object.fromEntries(UNCHANGING),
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
