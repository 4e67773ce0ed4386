const words = (text: string): string[] => text.split(/\s+/);

export const WOODS = words(
  'oak spruce birch jungle acacia dark_oak mangrove cherry pale_oak poplar bamboo crimson warped',
);

const BANNERS = words(
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black',
).map((color) => `${color}_banner`);

/** In their order on the sheet of older versions, which ends early. */
export const MAP_DECORATIONS = [
  ...words(`player frame red_marker blue_marker target_x target_point player_off_map player_off_limits woodland_mansion
    ocean_monument`),
  ...BANNERS,
  ...words(`red_x desert_village plains_village savanna_village snowy_village taiga_village jungle_temple swamp_hut
    trial_chambers abandoned_camp ancient_city desert_pyramid mineshaft warm_ocean_ruins`),
];

export const ADVANCEMENT_FRAMES = ['task', 'goal', 'challenge'] as const;
export const ADVANCEMENT_BACKGROUNDS = words('stone adventure husbandry nether end');

/** Of the advancements' tabs: how many each side has, their size, where the first and its icon lie, and its three sprites. */
export const TAB_SIDES = [
  {
    side: 'above',
    count: 8,
    size: [28, 32],
    first: [0, -28],
    step: [32, 0],
    icon: [6, 9],
    places: ['left', 'middle', 'right'],
  },
  {
    side: 'below',
    count: 8,
    size: [28, 32],
    first: [0, 136],
    step: [32, 0],
    icon: [6, 6],
    places: ['left', 'middle', 'right'],
  },
  {
    side: 'left',
    count: 5,
    size: [32, 28],
    first: [-28, 0],
    step: [0, 28],
    icon: [10, 5],
    places: ['top', 'middle', 'bottom'],
  },
  {
    side: 'right',
    count: 5,
    size: [32, 28],
    first: [248, 0],
    step: [0, 28],
    icon: [6, 5],
    places: ['top', 'middle', 'bottom'],
  },
] as const;
