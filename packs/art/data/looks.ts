import { type Folder, id } from './names.ts';

function folder(names: string, entryOf: (name: string) => unknown): Folder {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, entryOf(name)]));
}

function animal(kind: string, name: string, ownModels: readonly string[] = []) {
  const texture = id(`entity/${kind}/${kind}_${name}`);
  return { asset_id: texture, baby_asset_id: `${texture}_baby`, ...(ownModels.includes(name) && { model: name }) };
}

function wolf(name: string) {
  const coat = id(name === 'pale' ? 'entity/wolf/wolf' : `entity/wolf/wolf_${name}`);
  const moods = (age: string) => ({ wild: coat + age, tame: `${coat}_tame${age}`, angry: `${coat}_angry${age}` });
  return { assets: moods(''), baby_assets: moods('_baby') };
}

const CLIMATES = 'temperate warm cold';

/** By width and height. */
const PAINTINGS = {
  '1x1': 'alban aztec aztec2 bomb kebab meditative plant wasteland',
  '2x1': 'courbet creebet pool sea sunset',
  '1x2': 'graham prairie_ride wanderer',
  '2x2': 'baroque bust earth fire humble match skull_and_roses stage void water wind wither',
  '4x2': 'changing fighters finding lowmist passage',
  '3x3': 'bouquet cavebird cotan dennis endboss fern owlemons sunflowers tides',
  '4x3': 'donkey_kong skeleton',
  '3x4': 'backyard pond',
  '4x4': 'burning_skull orb pigscene pointer unpacked',
};

function paintings([size, names]: [string, string]): Folder {
  const [width, height] = size.split('x').map(Number);
  return folder(names, (name) => ({ asset_id: id(name), width, height }));
}

function menu(type: string, key: string, more = {}) {
  const exit = { label: { translate: 'gui.back' }, width: 200 };
  return { type: id(type), title: { translate: `menu.${key}.title` }, columns: 1, exit_action: exit, ...more };
}

/** The registries that decide how things look, by their folders. */
export const LOOKS: Record<string, Folder> = {
  'minecraft/dialog': {
    custom_options: menu('dialog_list', 'custom_options', { dialogs: '#minecraft:pause_screen_additions' }),
    quick_actions: menu('dialog_list', 'quick_actions', { dialogs: '#minecraft:quick_actions' }),
    server_links: menu('server_links', 'server_links'),
  },
  'minecraft/wolf_variant': folder('pale ashen black chestnut rusty snowy spotted striped woods', wolf),
  'minecraft/cat_variant': folder(
    'all_black black british_shorthair calico jellie persian ragdoll red siamese tabby white',
    (name) => animal('cat', name),
  ),
  'minecraft/cow_variant': folder(CLIMATES, (name) => animal('cow', name, ['warm', 'cold'])),
  'minecraft/pig_variant': folder(CLIMATES, (name) => animal('pig', name, ['cold'])),
  'minecraft/chicken_variant': folder(CLIMATES, (name) => animal('chicken', name, ['cold'])),
  'minecraft/frog_variant': folder(CLIMATES, (name) => ({ asset_id: id(`entity/frog/frog_${name}`) })),
  'minecraft/zombie_nautilus_variant': {
    temperate: { asset_id: id('entity/nautilus/zombie_nautilus') },
    warm: { asset_id: id('entity/nautilus/zombie_nautilus_coral'), model: 'warm' },
  },
  'minecraft/painting_variant': Object.assign({}, ...Object.entries(PAINTINGS).map(paintings)),
  'minecraft/trim_material': folder(
    'amethyst copper diamond emerald gold iron lapis netherite quartz redstone resin',
    (name) => ({ palette_id: id(`trim/${name}`), description: { translate: `trim_material.minecraft.${name}` } }),
  ),
  'minecraft/trim_pattern': folder(
    'bolt coast dune eye flow host raiser rib sentry shaper silence snout spire tide vex ward wayfinder wild',
    (name) => ({ asset_id: id(name), description: { translate: `trim_pattern.minecraft.${name}` } }),
  ),
  'minecraft/banner_pattern': folder(
    `base border bricks circle creeper cross curly_border diagonal_left diagonal_right diagonal_up_left
    diagonal_up_right flow flower globe gradient gradient_up guster half_horizontal half_horizontal_bottom half_vertical
    half_vertical_right mojang piglin rhombus skull small_stripes square_bottom_left square_bottom_right square_top_left
    square_top_right straight_cross stripe_bottom stripe_center stripe_downleft stripe_downright stripe_left
    stripe_middle stripe_right stripe_top triangle_bottom triangle_top triangles_bottom triangles_top`,
    (name) => ({ asset_id: id(name), translation_key: `block.minecraft.banner.${name}` }),
  ),
};
