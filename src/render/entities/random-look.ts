import type { Piece } from '../../assets/entities/piece.ts';
import type { Facts } from '../../assets/random-entities/facts.ts';
import type { RandomEntities } from '../../assets/random-entities/variants.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Pose } from '../../world/pose.ts';
import type { Entity, Frame } from '../frame.ts';

const MOON_PHASES = 8;

/** Puts one entity in its random textures. */
export class RandomLook {
  /** Where it was first seen. */
  readonly home: Pose;
  /** Its textures may change as time passes. */
  isTimed = false;
  readonly #random: RandomEntities;
  readonly #entity: Entity;
  readonly #isBaby: boolean;
  readonly #dressed = new WeakMap<readonly Piece[], { readonly by: unknown; readonly pieces: readonly Piece[] }>();
  #dresser: { readonly inputs: readonly unknown[]; dress(piece: Piece): Piece } | undefined;

  constructor(random: RandomEntities, entity: Entity, isBaby = false, home = entity.pose) {
    this.home = home;
    this.#random = random;
    this.#entity = entity;
    this.#isBaby = isBaby;
  }

  dress(pieces: readonly Piece[], frame: Frame): readonly Piece[] {
    const varies = this.#random.varies(pieces);
    if (varies === 'never') return pieces;
    this.isTimed ||= varies === 'in time';
    const facts = this.#factsIn(frame);
    const inputs = [
      facts.biome,
      ...facts.blocks,
      ...(this.isTimed ? [facts.dayTime, facts.moonPhase, facts.weather] : []),
    ];
    if (!this.#dresser || !sameItems(this.#dresser.inputs, inputs)) {
      this.#dresser = { inputs, dress: this.#random.dresserOf(facts) };
    }
    const known = this.#dressed.get(pieces);
    const dressed =
      known?.by === this.#dresser ? known : { by: this.#dresser, pieces: pieces.map(this.#dresser.dress) };
    this.#dressed.set(pieces, dressed);
    return dressed.pieces;
  }

  #factsIn({ world, dayTime, day = 0, rain = 0, thunder = 0 }: Frame): Facts {
    const { home } = this;
    const { id = `${home.x} ${home.y} ${home.z}`, type, data, equipment, pose } = this.#entity;
    return {
      id,
      type,
      data,
      equipment,
      isBaby: this.#isBaby,
      biome: world.biomeAt(Math.floor(home.x), Math.floor(home.z), Math.floor(home.y)).name,
      height: Math.floor(home.y),
      blocks: [-0.2, 0].map((above) =>
        world.getState(Math.floor(pose.x), Math.floor(pose.y + above), Math.floor(pose.z)),
      ),
      dayTime: Math.floor(dayTime),
      moonPhase: day % MOON_PHASES,
      weather: thunder > 0.5 ? 'thunder' : rain > 0.5 ? 'rain' : 'clear',
    };
  }
}
