import { AIR, blockOf, getValue, withValue } from '../../core/blocks/registry.ts';
import { COMPASS } from '../../core/blocks/shapes.ts';
import { FLAGS, FLUID, LAVA, NO_FLUID, OPAQUE, WATER } from '../../core/blocks/traits.ts';
import { DIRECTION_NAMES } from '../../core/direction.ts';
import { isNamed } from '../connections.ts';
import { hasOtherHalf } from './attached.ts';
import { isSolid } from './faces.ts';
import type { Site, SupportRule, SupportRules } from './site.ts';

const on =
  (tag: string): SupportRule =>
  (site) =>
    site.hasTagged('down', tag);

/** On the tag that is named after the plant. */
const onOwnSoil: SupportRule = (site) => site.hasTagged('down', `supports_${site.path.replace(/^attached_/, '')}`);

const tall =
  (rooted: SupportRule): SupportRule =>
  (site) => {
    const stands = site.value('half') === 'upper' || rooted(site);
    return hasOtherHalf(site) && stands;
  };

/** Each piece holds the next, and the first is held from `side`. */
const strand =
  (side: string, pieces: RegExp): SupportRule =>
  (site) =>
    site.has(side, pieces) || site.isBorne(side);

const onSeabed: SupportRule = (site) => site.isBorne('down') && !site.hasTagged('down', 'cannot_support_seagrass');

const afloat: SupportRule = (site) => FLUID[site.at('down')] === WATER || onOwnSoil(site);

const cactus: SupportRule = (site) =>
  (site.hasOwnKind('down') || onOwnSoil(site)) &&
  FLUID[site.at('up')] === NO_FLUID &&
  !COMPASS.some((side) => isSolid(site.at(side)) || FLUID[site.at(side)] === LAVA);

const sugarCane: SupportRule = (site) =>
  site.hasOwnKind('down') ||
  (onOwnSoil(site) &&
    COMPASS.map((side) => site.at('down', side)).some((by) => FLUID[by] === WATER || isNamed(by, /^frosted_ice$/)));

const propagule: SupportRule = (site) =>
  site.value('hanging') === 'true' ? site.hasTagged('up', 'supports_hanging_mangrove_propagule') : onOwnSoil(site);

const bigDripleaf: SupportRule = (site) => {
  const rooted = site.has('down', /^big_dripleaf/) || site.hasTagged('down', 'supports_big_dripleaf');
  return (site.path === 'big_dripleaf' || site.has('up', /^big_dripleaf/)) && rooted;
};

const smallDripleaf: SupportRule = (site) =>
  onOwnSoil(site) || (FLUID[site.state] === WATER && site.hasTagged('down', 'supports_vegetation'));

const spike: SupportRule = (site) => {
  const direction = site.value('vertical_direction');
  const base = direction === 'up' ? 'down' : 'up';
  return site.isBorne(base) || (site.hasOwnKind(base) && getValue(site.at(base), 'vertical_direction') === direction);
};

const chorusPlant: SupportRule = (site) =>
  site.hasOwnKind('down') ||
  onOwnSoil(site) ||
  COMPASS.some((side) => site.hasOwnKind(side) && isNamed(site.at(side, 'down'), /^(chorus_plant|end_stone)$/));

const chorusFlower: SupportRule = (site) =>
  site.has('down', /^chorus_plant$/) ||
  onOwnSoil(site) ||
  (site.at('down') === AIR && COMPASS.filter((side) => site.has(side, /^chorus_plant$/)).length === 1);

/** A vine's face also hangs from the same face of the vine above. */
function holdsFilm(site: Site, side: string): boolean {
  if (site.isBorne(side) || site.has(side, /_leaves$/)) return true;
  if (site.path !== 'vine' || side === 'up') return false;
  return blockOf(site.at('up')).path === 'vine' && getValue(site.at('up'), side) === 'true';
}

/** Loses the faces that nothing holds, and goes with the last. */
const films: SupportRule = (site) => {
  const faces = DIRECTION_NAMES.filter((side) => site.value(side) === 'true');
  const lost = faces.filter((side) => !holdsFilm(site, side));
  return lost.length < faces.length && lost.reduce((state, side) => withValue(state, side, false), site.state);
};

/** What holds the blocks that grow. */
export const PLANT_RULES: SupportRules = [
  [/^potted_/, () => true],
  [/^(tall_grass|large_fern|lilac|peony|rose_bush|sunflower|pitcher_plant)$/, tall(on('supports_vegetation'))],
  [/^tall_seagrass$/, tall(onSeabed)],
  [/^small_dripleaf$/, tall(smallDripleaf)],
  [/^big_dripleaf/, bigDripleaf],
  [/^seagrass$/, onSeabed],
  [/^kelp/, (site) => !site.hasTagged('down', 'cannot_support_kelp') && strand('down', /^kelp/)(site)],
  [/^twisting_vines/, strand('down', /^twisting_vines/)],
  [/^weeping_vines/, strand('up', /^weeping_vines/)],
  [/^cave_vines/, strand('up', /^cave_vines/)],
  [/^pale_hanging_moss$/, strand('up', /^pale_hanging_moss$|_leaves$/)],
  [/^(vine|glow_lichen|sculk_vein|resin_clump)$/, films],
  [/^hanging_roots$/, (site) => site.isBorne('up')],
  [/^spore_blossom$/, (site) => site.isBorne('up', 'centre')],
  [/^(pointed_dripstone|sulfur_spike)$/, spike],
  [/^cactus$/, cactus],
  [/^cactus_flower$/, (site) => on('support_override_cactus_flower')(site) || site.isBorne('down', 'centre')],
  [/^sugar_cane$/, sugarCane],
  [/^bamboo(_sapling)?$/, on('supports_bamboo')],
  [/^cocoa$/, (site) => site.hasTagged(site.ahead, 'supports_cocoa')],
  [/^shelf_mushroom$/, (site) => site.isBorne(site.behind)],
  [/^chorus_plant$/, chorusPlant],
  [/^chorus_flower$/, chorusFlower],
  [/^(lily_pad|frogspawn)$/, afloat],
  [/^mangrove_propagule$/, propagule],
  [/^(flowering_)?azalea$/, on('supports_azalea')],
  [/^(brown|red)_mushroom$/, (site) => (FLAGS[site.at('down')] & OPAQUE) !== 0],
  [/_coral(_fan)?$|^leaf_litter$/, (site) => site.isBorne('down')],
  [/^sea_pickle$/, (site) => site.isBorne('down', 'centre') || site.isBorne('down', 'rim')],
  [/^pitcher_crop$/, (site) => (site.value('half') === 'upper' ? hasOtherHalf(site) : on('supports_crops')(site))],
  [/^(wheat|carrots|potatoes|beetroots|torchflower_crop)$/, on('supports_crops')],
  [/(melon|pumpkin)_stem$|^(crimson|warped)_(fungus|roots)$|^(nether_wart|nether_sprouts|wither_rose)$/, onOwnSoil],
  [/^dead_bush$|_dry_grass$/, on('supports_dry_vegetation')],
  [
    /(_sapling|_tulip|dandelion|_eyeblossom|bush|_shrub)$|^(short_grass|fern|allium|azure_bluet|blue_orchid|cornflower|torchflower|lily_of_the_valley|oxeye_daisy|poppy|pink_petals|wildflowers)$/,
    on('supports_vegetation'),
  ],
];
