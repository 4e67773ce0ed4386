import type { Site } from '../../assets/connected/choice.ts';
import { Chooser } from '../../assets/connected/chooser.ts';
import { spriteOnFace } from '../../assets/connected/quads.ts';
import { fileOfTile } from '../../assets/connected/rule.ts';
import type { BakedQuad } from '../../assets/models/baked.ts';
import { modStateOf } from '../../assets/models/foreign-looks.ts';
import { customNameIn } from '../../assets/optifine/custom-name.ts';
import type { RuleUse } from '../../assets/optifine/rule-use.ts';
import type { Id } from '../../core/identifier.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Frame } from '../frame.ts';
import type { Looks } from '../level/looks.ts';

/** The connected-texture rules by which a quad of a block shows `sprite`, or its glow, the last to apply first. */
export function ruleUses(
  { world, blockEntities }: Frame,
  looks: Looks,
  at: Vec3,
  quad: BakedQuad,
  sprite: Id,
): RuleUse[] {
  const [x, y, z] = at;
  const state = world.getState(x, y, z);
  const { extras } = looks.of(state);
  if (!extras) return [];
  const site: Site = {
    x,
    y,
    z,
    near: (dx, dy, dz) => world.getState(x + dx, y + dy, z + dz),
    // As the mesher has it: one for each column of a section.
    biome: () => world.biomeAt(x, z, y & ~15).name,
    name: () => customNameIn(blockEntities.get(at.join())?.data, looks.assets.resourceFormat),
    spriteOn: (other, face) => spriteOnFace(looks.of(other).baked, face),
    modOf: (other) => modStateOf(looks.foreign?.get(other)),
  };
  const {
    passes,
    quarters = [],
    overlays,
  } = new Chooser(looks.assets.retexturing?.rulesIn(extras) ?? [], state, quad, extras.mod).choose(site);
  const shown = [...overlays.toReversed(), ...quarters, passes.at(-1)].find((tile) => {
    const own = tile?.loaded.rule.tiles[tile.index];
    return own !== undefined && (own === sprite || own + extras.suffix === sprite);
  });
  const tiles = !shown ? [] : shown === passes.at(-1) ? passes.toReversed() : [shown];
  return tiles.map(({ loaded: { rule }, index }) => {
    const { file, line, methodName } = rule;
    return { file, line, rule: methodName, kind: 'tile', number: index, image: fileOfTile(rule.tiles[index]) };
  });
}
