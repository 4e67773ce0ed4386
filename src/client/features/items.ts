import { atlasesListener } from '../../assets/atlases/listener.ts';
import { colormapListeners } from '../../assets/colormaps/listener.ts';
import type { DisplayContext, ItemContext } from '../../assets/items/context.ts';
import { type ItemLook, ItemModels } from '../../assets/items/item-models.ts';
import { itemName } from '../../assets/items/names.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { texturesListener } from '../../assets/textures/listener.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/frame.ts';
import { handLayer } from '../../render/items/hand-layer.ts';
import { inventoryScreen } from '../../ui/screens.tsx';
import { SPAWN } from '../../world/terrain/spawn.ts';
import { itemViewOf } from '../items/item-view.ts';
import type { Feature, FeatureParts } from './feature.ts';

/** Clocks and compasses move in steps, so that the items are not looked at again in every frame. */
const TICKS_PER_STEP = 50;
const STEPS_PER_TURN = 64;

export function startItems({ model, assets, view }: FeatureParts): Feature {
  const { renderer, play } = view;
  const { models, picture } = itemViewOf(view);
  let surroundings = { dayTime: 0, spawnBearing: 0, date: new Date() };
  let inputs: readonly unknown[] = [];
  let hotbarLooks: readonly unknown[] = [];
  let held: ItemLook | undefined;
  let shown: readonly unknown[] = [];

  const contextFor = (display: DisplayContext, selected: boolean): ItemContext => ({
    ...surroundings,
    display,
    selected,
  });

  function publishLooks(items: ItemModels): void {
    model.itemLooks.set({
      icon(stack, size, options) {
        const { slots, selected } = model.hotbar.get();
        return picture(stack, size, contextFor('gui', stack === slots[selected]), options);
      },
      name: (stack) => itemName(stack, model.strings.get(), items.assets.items.resourceFormat),
    });
  }

  function frame(now: Frame): void {
    const items = models.get();
    const hotbar = model.hotbar.get();
    const moving = movingParts(now);
    const latest = [items, hotbar, moving.dayTime, moving.spawnBearing];
    if (!items || sameItems(inputs, latest)) return;
    inputs = latest;
    surroundings = { ...moving, date: new Date() };
    const stack = hotbar.slots[hotbar.selected];
    held = stack && items.look(stack, contextFor('firstperson_righthand', true));
    const looks = [items, ...hotbar.slots.map((each) => each && items.look(each, contextFor('gui', each === stack)))];
    if (!sameItems(hotbarLooks, looks)) publishLooks(items);
    hotbarLooks = looks;
  }

  // The showroom is another world, in which there is only an eye.
  const showsHand = (): boolean =>
    !model.hudHidden.get() && !play.detach && !play.spectating && renderer.world === play.world;
  renderer.addLayer(handLayer(renderer.gl, renderer.resources, () => (showsHand() ? held : undefined)));

  assets.onCommit(modelsListener, ({ blocks, items }) => {
    const [atlases, grass] = [assets.get(atlasesListener), assets.get(colormapListeners.grass)];
    const committed = [atlases, blocks, grass, items, assets.get(texturesListener)];
    if (atlases && grass && !sameItems(shown, committed)) models.set(new ItemModels({ atlases, blocks, grass, items }));
    shown = committed;
  });
  return {
    frame,
    ui: { screens: [inventoryScreen({ link: play, offered: () => models.get()?.stacks() ?? [] })] },
  };
}

function movingParts({ day = 0, dayTime, camera: { x, z, yaw } }: Frame): { dayTime: number; spawnBearing: number } {
  const turns = Math.atan2(x - SPAWN.x, SPAWN.z - z) / (2 * Math.PI) - yaw / 360;
  return {
    dayTime: day * TICKS_PER_DAY + dayTime - (dayTime % TICKS_PER_STEP),
    spawnBearing: Math.floor((turns - Math.floor(turns)) * STEPS_PER_TURN) / STEPS_PER_TURN,
  };
}
