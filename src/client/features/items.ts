import type { ItemContext } from '../../assets/items/context.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import { itemName } from '../../assets/items/names.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/stage.ts';
import { inventoryScreen } from '../../ui/inventory/inventory.tsx';
import { itemSurroundings } from '../../world/item-surroundings.ts';
import type { Feature, FeatureParts } from './feature.ts';

/** The held item, and the icons of the hotbar and the inventory. */
export function startItems({ model, view: { stage, play } }: FeatureParts): Feature {
  const { models, picture } = stage.items;
  let surroundings = { dayTime: 0, spawnBearing: 0, date: new Date() };
  let inputs: readonly unknown[] = [];
  let hotbarLooks: readonly unknown[] = [];

  const inSlot = (selected: boolean): ItemContext => ({ ...surroundings, display: 'gui', selected });

  function publishLooks(items: ItemModels): void {
    model.itemLooks.set({
      icon(stack, size, options) {
        const { slots, selected } = model.hotbar.get();
        return picture(stack, size, inSlot(stack === slots[selected]), options);
      },
      name: (stack) => itemName(stack, model.strings.get(), items.assets.items.resourceFormat),
    });
  }

  function frame(played: Frame): Frame {
    const items = models();
    const hotbar = model.hotbar.get();
    const held = hotbar.slots[hotbar.selected];
    const moving = itemSurroundings(played);
    const latest = [items, hotbar, moving.dayTime, moving.spawnBearing];
    if (items && !sameItems(inputs, latest)) {
      inputs = latest;
      surroundings = { ...moving, date: new Date() };
      const looks = [items, ...hotbar.slots.map((each) => each && items.look(each, inSlot(each === held)))];
      if (!sameItems(hotbarLooks, looks)) publishLooks(items);
      hotbarLooks = looks;
    }
    return model.hudHidden.get() || play.detach || play.spectating ? played : { ...played, hand: held };
  }

  return { frame, ui: { screens: [inventoryScreen({ link: play, offered: () => models()?.stacks() ?? [] })] } };
}
