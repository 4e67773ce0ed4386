import { getValue, withValue } from '../../core/blocks/registry.ts';
import { COMPASS } from '../../core/blocks/shapes.ts';
import { DIRECTION_NAMES, UP } from '../../core/direction.ts';
import { facingOf } from '../connections.ts';
import { isSolid, isSturdy } from './faces.ts';
import type { Site, SupportRule, SupportRules } from './site.ts';

const MOUNTS: Readonly<Record<string, string>> = { floor: 'down', ceiling: 'up' };
/** Scaffolding this far from a column that stands on the ground goes. */
const SCAFFOLD_SPAN = 7;

/** Of a door or a tall plant. */
export function hasOtherHalf(site: Site): boolean {
  const side = site.value('half') === 'upper' ? 'down' : 'up';
  return site.hasOwnKind(side) && getValue(site.at(side), 'half') !== site.value('half');
}

const door: SupportRule = (site) => {
  const stands = site.value('half') === 'upper' || site.isBorne('down');
  return hasOtherHalf(site) && stands;
};

const bed: SupportRule = (site) => {
  const side = site.value('part') === 'foot' ? site.ahead : site.behind;
  return site.hasOwnKind(side) && getValue(site.at(side), 'part') !== site.value('part');
};

const rail: SupportRule = (site) => {
  const slope = site.value('shape')?.match(/^ascending_(.*)/)?.[1];
  return site.isBorne('down', 'rim') && (!slope || isSturdy(site.at(slope), UP, 'rim'));
};

const bell: SupportRule = (site) => {
  const attachment = site.value('attachment');
  if (attachment === 'floor') return site.isBorne('down');
  if (attachment === 'ceiling') return site.isBorne('up', 'centre');
  if (attachment === 'single_wall') return site.isBorne(site.ahead);
  const walls = [site.ahead, site.behind].filter((side) => site.isBorne(side));
  if (walls.length !== 1) return walls.length === 2;
  return withValue(withValue(site.state, 'attachment', 'single_wall'), 'facing', walls[0]);
};

const snow: SupportRule = (site) =>
  !site.hasTagged('down', 'cannot_support_snow_layer') &&
  (site.hasTagged('down', 'support_override_snow_layer') || site.has('down', /_leaves$/) || site.isBorne('down'));

const scaffolding: SupportRule = (site) => {
  const distanceAt = (side: string): number =>
    site.hasOwnKind(side) ? Number(getValue(site.at(side), 'distance')) : SCAFFOLD_SPAN;
  const stacked = site.hasOwnKind('down');
  const below = !stacked && site.isBorne('down') ? 0 : distanceAt('down');
  const distance = Math.min(below, ...COMPASS.map((side) => distanceAt(side) + 1));
  if (distance >= SCAFFOLD_SPAN) return false;
  return withValue(withValue(site.state, 'distance', distance), 'bottom', distance > 0 && !stacked);
};

const pistonHead: SupportRule = (site) => {
  const base = site.at(site.behind);
  return site.has(site.behind, /piston$/) && getValue(base, 'extended') !== 'false' && facingOf(base) === site.ahead;
};

/** What holds the blocks that are built. */
export const ATTACHED_RULES: SupportRules = [
  [/wall_torch$|_wall_fan$|_bud$|^(ladder|tripwire_hook|amethyst_cluster)$/, (site) => site.isBorne(site.behind)],
  [/(torch|candle)$/, (site) => site.isBorne('down', 'centre')],
  [/^(?!sea_|jack_).*lantern$/, (site) => site.isBorne(site.value('hanging') === 'true' ? 'up' : 'down', 'centre')],
  [/_button$|^lever$/, (site) => site.isBorne(MOUNTS[site.value('face') ?? ''] ?? site.behind)],
  [/_pressure_plate$/, (site) => site.isBorne('down', 'rim') || site.isBorne('down', 'centre')],
  [/^(repeater|comparator)$/, (site) => site.isBorne('down', 'rim')],
  [/^redstone_wire$/, (site) => site.isBorne('down')],
  [/rail$/, rail],
  [/_door$/, door],
  [/_bed$/, bed],
  // Its bracket needs no wall once it is up.
  [/_wall_hanging_sign$/, () => true],
  [/_hanging_sign$/, (site) => site.isBorne('up', 'centre')],
  [/_wall_(sign|banner)$/, (site) => isSolid(site.at(site.behind))],
  [/(_sign|_banner|cake)$/, (site) => isSolid(site.at('down'))],
  [/_carpet$/, (site) => !site.has('down', /^(\w+_)?air$/)],
  [/^bell$/, bell],
  [/^snow$/, snow],
  [/^scaffolding$/, scaffolding],
  [/^piston_head$/, pistonHead],
  [/^soul_fire$/, (site) => site.hasTagged('down', 'soul_fire_base_blocks')],
  // Nothing burns here, so any block will do for fuel.
  [/^fire$/, (site) => DIRECTION_NAMES.some((side) => isSolid(site.at(side)))],
];
