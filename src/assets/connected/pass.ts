import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import { passesBiome } from '../optifine/conditions.ts';
import type { Method, Rule } from './rule.ts';

interface Tried {
  readonly method: Method;
  readonly loaded: { readonly rule: Rule };
}

/** The rules that are tried for one sprite. A pack has dozens for stone, so those that cannot hold are sifted out once. */
export class Pass<Candidate extends Tried> {
  readonly sprite: Id;
  readonly all: readonly Candidate[];
  /** For a face on which no neighbour can spill. */
  readonly withoutSpills: readonly Candidate[];
  readonly asksBiome: boolean;
  #byBiome: Map<Id, Pass<Candidate>> | undefined;
  #latest: { readonly biome: Id; readonly pass: Pass<Candidate> } | undefined;
  #bySpiller: Map<StateId, readonly Candidate[]> | undefined;

  constructor(sprite: Id, all: readonly Candidate[]) {
    this.sprite = sprite;
    this.all = all;
    this.withoutSpills = all.filter(({ method }) => method !== 'spill');
    this.asksBiome = all.some(({ loaded }) => loaded.rule.biomes);
  }

  inBiome(biome: Id): Pass<Candidate> {
    if (this.#latest?.biome !== biome)
      this.#latest = { biome, pass: this.#byBiome?.get(biome) ?? this.#siftBiome(biome) };
    return this.#latest.pass;
  }

  /** For a face on which only blocks of one state can spill. Undefined until `siftSpiller` has had that state. */
  withSpiller(state: StateId): readonly Candidate[] | undefined {
    return this.#bySpiller?.get(state);
  }

  siftSpiller(state: StateId, spills: (candidate: Candidate) => boolean): readonly Candidate[] {
    const kept = this.all.filter((candidate) => candidate.method !== 'spill' || spills(candidate));
    this.#bySpiller = (this.#bySpiller ?? new Map()).set(state, kept);
    return kept;
  }

  #siftBiome(biome: Id): Pass<Candidate> {
    const kept = this.all.filter(({ loaded: { rule } }) => !rule.biomes || passesBiome(rule.biomes, biome));
    const pass = new Pass(this.sprite, kept);
    this.#byBiome = (this.#byBiome ?? new Map()).set(biome, pass);
    return pass;
  }
}
