import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { ATLAS_IDS, type AtlasId, MISSING_SPRITE } from './atlas.ts';
import type { Recipe } from './recipe.ts';
import type { Finding } from './survey.ts';

interface Overlap {
  readonly atlases: readonly [AtlasId, AtlasId];
  first: Id;
  count: number;
}

/** One warning for each pair of atlases that share ids. `recipes` is in the order of `ATLAS_IDS`. */
export async function findDuplicates(recipes: readonly LayeredMap<Recipe>[]): Promise<Finding[]> {
  const owners = new Map<Id, AtlasId>();
  const overlaps = new Map<string, Overlap>();
  for (const [at, atlas] of ATLAS_IDS.entries()) {
    await forEachSliced(recipes[at].keys(), (id) => {
      const owner = owners.get(id);
      if (!owner) return void owners.set(id, atlas);
      if (id === MISSING_SPRITE) return;
      const overlap = overlaps.get(owner + atlas) ?? { atlases: [owner, atlas], first: id, count: 0 };
      overlaps.set(owner + atlas, overlap);
      overlap.count++;
      if (id < overlap.first) overlap.first = id;
    });
  }
  return [...overlaps.keys()].sort().map((pair) => {
    const { atlases, first, count } = overlaps.get(pair) as Overlap;
    const subject = count === 1 ? `The sprite ${first} is` : `${count} sprites, such as ${first}, are`;
    const message = `${subject} in both the atlases ${atlases.join(' and ')}. Keep each sprite in one atlas.`;
    return {
      atlas: atlases[1],
      sprite: first,
      listedBy: atlases,
      fault: { severity: 'warning', code: 'atlas/duplicate-sprite', message },
    };
  });
}
