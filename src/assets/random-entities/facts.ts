import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { EntityLook } from '../entities/entities.ts';

/** All that a rule may ask about an entity. */
export interface Facts extends Pick<EntityLook, 'type' | 'data' | 'equipment'> {
  /** Its UUID, if its data has none. Any other text serves as well. */
  readonly id: string;
  readonly isBaby: boolean;
  /** Where it was first seen. */
  readonly biome: Id;
  readonly height: number;
  /** The block that it stands on, and the one that it stands in. */
  readonly blocks: readonly StateId[];
  readonly dayTime: number;
  readonly moonPhase: number;
  readonly weather: 'clear' | 'rain' | 'thunder';
}

export type Condition = (facts: Facts) => boolean;
