import { type Environment, PLAIN_OVERWORLD } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import { type Biome, BUILT_IN_BIOMES } from '../../world/biomes.ts';
import { USUAL_BIOMES } from '../scenes/climate.ts';

interface Setting {
  readonly environment: Environment | undefined;
  /** The dimension type. */
  readonly type: Id;
  /** In place of all the build's own. */
  readonly chosen: Id | undefined;
}

/** For a build's list of names, of which the first is ''. That, and one that the data lacks, is the dimension's usual biome. */
export function biomesOf(names: readonly Id[], { environment, type, chosen }: Setting): Biome[] {
  const usual = `minecraft:${USUAL_BIOMES[(environment?.dimensions[type] ?? PLAIN_OVERWORLD).skybox]}`;
  return ['', ...names.slice(1)].map((own) => {
    const name = chosen ?? (own || usual);
    return { ...(environment?.biomes[name] ?? environment?.biomes[usual] ?? BUILT_IN_BIOMES[0]), name };
  });
}
