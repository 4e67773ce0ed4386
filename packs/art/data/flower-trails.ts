import { LATEST_VERSION } from '../../../src/core/versions.ts';
import type { ExtraFiles } from '../extras.ts';
import { id } from './names.ts';

const ROOT = 'data/minecraft/datapacks/flower_trails';
const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy'];
const FORMAT = LATEST_VERSION.formats.data;

/** The built-in experiment. It lies inside the vanilla pack, as the game's do. */
export const FLOWER_TRAILS: ExtraFiles = {
  [`${ROOT}/pack.mcmeta`]: {
    pack: { description: 'Flowers spring up where you walk on grass', min_format: FORMAT, max_format: FORMAT },
    features: { enabled: ['restitch:flower_trails'] },
  },
  [`${ROOT}/data/minecraft/tags/function/tick.json`]: { values: ['restitch:flower_trails/tick'] },
  [`${ROOT}/data/restitch/predicate/flower_trails/lucky.json`]: { type: id('random_chance'), chance: 0.1 },
  [`${ROOT}/data/restitch/function/flower_trails/tick.mcfunction`]:
    'execute as @a at @s if block ~ ~ ~ minecraft:air if block ~ ~-1 ~ minecraft:grass_block \\\n' +
    '  run function restitch:flower_trails/sow\n',
  [`${ROOT}/data/restitch/function/flower_trails/sow.mcfunction`]: FLOWERS.map(
    (flower) => `execute if predicate restitch:flower_trails/lucky run setblock ~ ~ ~ ${id(flower)} keep\n`,
  ).join(''),
};
