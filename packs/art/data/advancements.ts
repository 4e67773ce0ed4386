import { type Folder, id } from './names.ts';

const holding = (items: string) => ({ trigger: id('inventory_changed'), conditions: { items: [{ items: id(items) }] } });

const placing = (blocks: string) => ({
  trigger: id('placed_block'),
  conditions: { location: { type: id('match_block'), blocks: id(blocks) } },
});

function display(icon: string, title: string, description: string, rest = {}) {
  return { icon: { id: id(icon) }, title, description, ...rest };
}

export const ADVANCEMENTS: Folder = {
  'homestead/root': {
    criteria: { log: holding('#logs') },
    display: display('oak_log', 'Timber in Hand', 'Pick up a log', { background: id('block/oak_planks') }),
  },
  'homestead/workbench': {
    parent: 'restitch:homestead/root',
    criteria: { table: placing('crafting_table') },
    display: display('crafting_table', 'Open for Business', 'Set down a crafting table'),
  },
  'homestead/light': {
    parent: 'restitch:homestead/workbench',
    criteria: { torch: placing('torch'), wall_torch: placing('wall_torch'), lantern: placing('lantern') },
    requirements: [['torch', 'wall_torch', 'lantern']],
    display: display('lantern', 'Lamplighter', 'Put up a torch or a lantern'),
  },
  'homestead/house': {
    parent: 'restitch:homestead/workbench',
    criteria: { door: placing('#doors'), stairs: placing('#stairs'), window: placing('glass_pane') },
    display: display('oak_door', 'A Place of Your Own', 'Place a door, stairs and a glass pane', { frame: 'goal' }),
    rewards: { loot: ['restitch:gifts/building_supplies'], function: 'restitch:housewarming' },
  },
  'homestead/gems': {
    parent: 'restitch:homestead/root',
    criteria: { diamond: holding('diamond'), emerald: holding('emerald'), lapis: holding('lapis_lazuli') },
    display: display('diamond_ore', 'Magpie', 'Find a diamond, an emerald and lapis lazuli', { frame: 'challenge' }),
  },
};

export const HOUSEWARMING = `# The reward of restitch:homestead/house.
tellraw @s {text:"Here are some supplies for the next room.",color:"gold"}
`;
