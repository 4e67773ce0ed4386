import { blockOf, FIRST_OPAQUE_FOREIGN } from '../../../core/blocks/registry.ts';
import { stateOf } from '../../../core/blocks/state-names.ts';
import { DIRECTION_NAMES } from '../../../core/direction.ts';
import { MISSING_CUBE } from '../../models/appearance.ts';
import { bakeModel } from '../../models/bake-model.ts';
import { Keys } from '../../optifine/keys.ts';
import { Chooser } from '../chooser.ts';
import { parseRule } from '../parse-rule.ts';
import { isImage } from '../rule.ts';

const spriteOf = (state) => `minecraft:block/${blockOf(state).path}`;

/** Keys are parted by semicolons. */
export function ruleOf(text: string, name = 'a/rule', around = {}) {
  const file = { id: `minecraft:optifine/ctm/${name}.properties`, pack: 'mine', path: '' };
  const surroundings = { resourceFormat: 97, has: () => false, isReplaced: () => false, ...around };
  return parseRule(new Keys(text.replaceAll(';', '\n')), file, surroundings);
}

/** A cube in the sprite of the block's name. */
export function cubeQuads(state, pose = 0) {
  return bakeModel(MISSING_CUBE, pose).quads.map((quad) => ({ ...quad, sprite: spriteOf(state) }));
}

/** What rules choose for a face of one of some cubes, which are given by 'x,y,z'. */
export function choose(
  rules,
  blocks,
  at: string,
  face: string,
  { pose = 0, biome = 'plains', name, spriteOn = spriteOf } = {},
) {
  const [x, y, z] = at.split(',').map(Number);
  const lent = [...new Set(Object.values(blocks))].filter((name) => name.startsWith('mod:'));
  const idOf = (name) => (lent.includes(name) ? FIRST_OPAQUE_FOREIGN + lent.indexOf(name) : stateOf(name));
  const near = (dx, dy, dz) => idOf(blocks[[x + dx, y + dy, z + dz].join()] ?? 'air');
  function modOf(state) {
    const [block, ...pairs] = lent[state - FIRST_OPAQUE_FOREIGN]?.split(/[[,\]]/).filter(Boolean) ?? [];
    return block && { block, properties: Object.fromEntries(pairs.map((pair) => pair.split('='))) };
  }
  const quad = cubeQuads(near(0, 0, 0), pose).find((each) => DIRECTION_NAMES[each.face] === face);
  const loaded = [rules]
    .flat()
    .map((rule) => (typeof rule === 'string' ? ruleOf(rule) : rule))
    .map((rule) => ({ rule, present: Uint8Array.from(rule.tiles, (tile) => Number(isImage(tile))) }));
  const site = { x, y, z, near, biome: () => `minecraft:${biome}`, name: () => name, spriteOn, modOf };
  const { passes, quarters, overlays } = new Chooser(loaded, near(0, 0, 0), quad, modOf(near(0, 0, 0))).choose(site);
  const nameOf = (tile) => tile?.loaded.rule.tiles[tile.index].replace(/.*\//, '');
  return { tile: nameOf(passes.at(-1)), quarters: quarters?.map(nameOf), overlays: overlays.map(nameOf) };
}
