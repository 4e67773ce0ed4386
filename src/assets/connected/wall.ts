import type { StateId } from '../../core/blocks/registry.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import { DIRECTION_VECTORS, type Direction, DOWN, UP } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { BlockModels } from '../models/baked.ts';
import { axisOf } from '../models/cube-faces.ts';
import { sampleText } from '../optifine/sample-text.ts';
import type { Subject } from '../scene.ts';
import { Chooser } from './chooser.ts';
import { type Host, hostOf, spillerOf } from './hosts.ts';
import type { Method, Rule } from './rule.ts';
import { PLAIN_SIDES, sidesOf } from './sides.ts';

type Point = [x: number, y: number, z: number];

const CROSSED = ['#.###.#', '#......', '#.#.###'];

/** Rows from the top, in which each tile is chosen somewhere. '#' is the rule's block, and 'o' one that spills. */
const PLANS: Partial<Record<Method, readonly string[]>> = {
  ctm: [
    '#.#.#.#####.#',
    '#######.#.##.',
    '.####.######.',
    '####.##.#.###',
    '##.##########',
    '#######.##.#.',
    '.#.#.#######.',
    '###..#...##.#',
  ],
  ctm_compact: ['###..#..#', '###.###..', '###..#..#'],
  horizontal: ['###.#'],
  vertical: ['#..', '#..', '#.#'],
  'horizontal+vertical': CROSSED,
  'vertical+horizontal': CROSSED,
  top: ['###', '###', '###'],
  fixed: ['###', '###', '###'],
  spill: ['#oooooo#o', 'o#o##o#oo', '#####ooo#', '#o##ooo##', '#####o#o#', 'o##ooo#oo'],
};
const [LOWEST, HIGHEST] = [-64, 319];
const RANDOM_SIDES = [4, 6, 8, 12, 16, 24, 32, 48, 64, 96];
/** One of these is likely to be outside a list of biomes. */
const USUAL_BIOMES = ['plains', 'desert', 'forest', 'snowy_plains', 'jungle', 'ocean'].map(
  (path) => `minecraft:${path}`,
);

const filled = (width: number, height: number): string[] => Array(height).fill('#'.repeat(width));

/** The plan's blocks, laid along the face's own sides, and lifted to where the rule holds. */
function lay(plan: readonly string[], rule: Rule, { state, quad }: Host): { at: Point; mark: string }[] {
  const [, down, right] = rule.method === 'top' ? PLAIN_SIDES[quad.face] : sidesOf(rule.orient, state, quad);
  const step = (at: Point, direction: Direction, count: number): void => {
    at[axisOf(direction)] = direction === DOWN ? -count : direction & 1 ? count : -count - 1;
  };
  const cells = plan.flatMap((row, y) =>
    [...row].flatMap((mark, x) => {
      const at: Point = [0, 0, 0];
      step(at, right, x);
      step(at, down, y);
      return mark === '.' ? [] : { at, mark };
    }),
  );
  const heights = cells.map(({ at }) => at[1]);
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const tall = high - low + 1;
  const ranges = rule.heights ?? [];
  const [least, most] = ranges.find(([from, to]) => to - from + 1 >= tall) ?? ranges[0] ?? [0, Infinity];
  const floor = Math.max(least, LOWEST, Math.min(0, most - tall + 1));
  // A whole number of repeats keeps the first tile at the top left.
  const period = rule.method === 'repeat' && quad.face > UP && !rule.heights ? rule.height : 1;
  const lift = Math.min(Math.ceil((floor - low) / period) * period, HIGHEST - high);
  return cells.map(({ at: [x, y, z], mark }) => ({ at: [x, y + lift, z], mark }));
}

/** The smallest square in which every tile that has a chance turns up. */
function randomPlan(rule: Rule, host: Host): string[] {
  const anywhere = { ...rule, matchTiles: undefined, biomes: undefined, name: undefined, overlay: undefined };
  const chooser = new Chooser(
    [{ rule: anywhere, present: Uint8Array.from(rule.tiles, () => 1) }],
    host.state,
    host.quad,
  );
  const wanted = rule.tiles.filter((_, at) => rule.weightSums?.[at] !== (rule.weightSums?.[at - 1] ?? 0)).length;
  const side = RANDOM_SIDES.find((each) => {
    const cells = lay(filled(each, each), rule, host);
    const taken = new Set(cells.map(({ at }) => at.join()));
    const shown = cells.map(({ at: [x, y, z] }) => {
      const near = (dx: number, dy: number, dz: number): StateId =>
        taken.has([x + dx, y + dy, z + dz].join()) ? host.state : 0;
      return chooser.choose({ x, y, z, near, biome: () => '', name: () => undefined, spriteOn: () => undefined })
        .passes[0];
    });
    return new Set(shown.filter(Boolean)).size >= wanted;
  });
  return filled(side ?? 32, side ?? 32);
}

function planOf(rule: Rule, host: Host): readonly string[] {
  if (rule.method === 'random') return randomPlan(rule, host);
  if (rule.method === 'repeat') return filled(rule.width, rule.height);
  return PLANS[rule.wholeTiles ? 'ctm' : rule.method] ?? [];
}

function biomesOf({ biomes }: Rule): Id[] {
  if (!biomes) return [];
  return biomes.isNegated ? USUAL_BIOMES.filter((id) => !biomes.ids.has(id)) : [...biomes.ids];
}

/** Blocks on which a rule shows all its tiles. Undefined if it applies to no block of these packs. */
export async function wallOf(rule: Rule, rules: readonly Rule[], models: BlockModels): Promise<Subject | undefined> {
  const host = await hostOf(rule, rules, models);
  if (!host) return undefined;
  const spiller = rule.method === 'spill' ? spillerOf(rule, host, models) : undefined;
  const name = rule.name && sampleText(rule.name);
  const blocks = lay(planOf(rule, host), rule, host).flatMap(({ at, mark }) => {
    if (mark === '#') return { at, state: stateName(host.state), data: name ? { CustomName: name } : undefined };
    return spiller === undefined ? [] : { at, state: stateName(spiller) };
  });
  return {
    kind: 'wall',
    name: `${rule.file.id.replace(/^.*?optifine\/ctm\//, '')} (${rule.methodName})`,
    blocks,
    normal: DIRECTION_VECTORS[host.quad.face],
    biomes: biomesOf(rule),
  };
}
