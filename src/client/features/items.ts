import type { ItemContext } from '../../assets/items/context.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import { itemName } from '../../assets/items/names.ts';
import { equipmentOf } from '../../protocol/play-state.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/stage.ts';
import type { ItemLooks } from '../../ui/hud/gui/state.ts';
import { itemSurroundings } from '../../world/item-surroundings.ts';
import type { Feature, Parts } from './feature.ts';

/** The held item, and the icons of items. */
export function startItems(parts: Parts<'notifier' | 'shell' | 'kit' | 'hotbar' | 'view'>): Feature {
  const { notifier, shell, kit } = parts;
  const { stage, play } = parts.view;
  const { models } = stage.items;
  let surroundings = { dayTime: 0, spawnBearing: 0, date: new Date() };
  let inputs: readonly unknown[] = [];
  let hotbarLooks: readonly unknown[] = [];

  const inSlot = (selected: boolean): ItemContext => ({ ...surroundings, display: 'gui', selected });

  function publishLooks(items: ItemModels): void {
    const { resourceFormat } = items.assets.items;
    const name: ItemLooks['name'] = (stack) => itemName(stack, notifier.strings.get(), resourceFormat);
    kit.itemLooks.set({
      look(stack, context) {
        const { slots, selected } = parts.hotbar.get();
        return items.look(stack, context ?? inSlot(stack === slots[selected]));
      },
      name,
      tooltipAssets: () => ({
        resourceFormat,
        nameOf: name,
        advancedTooltips: kit.options.get().advancedTooltips,
        entities: stage.entityAssets(),
      }),
    });
  }

  function frame(played: Frame): Frame {
    const items = models();
    const hotbar = parts.hotbar.get();
    const held = hotbar.slots[hotbar.selected];
    const moving = itemSurroundings(played);
    const latest = [items, hotbar, ...Object.values(moving)];
    if (items && !sameItems(inputs, latest)) {
      inputs = latest;
      surroundings = { ...moving, date: new Date() };
      const looks = [items, ...hotbar.slots.map((each) => each && items.look(each, inSlot(each === held)))];
      if (!sameItems(hotbarLooks, looks)) publishLooks(items);
      hotbarLooks = looks;
    }
    if (shell.hudHidden.get() || play.detach || play.spectating) return played;
    const { inventory, self } = play.heard.states;
    const off = equipmentOf(inventory.slots, inventory.selected).offhand;
    return { ...played, hands: { main: held, off, player: { model: self.model, sneaking: false } } };
  }

  return { frame };
}
