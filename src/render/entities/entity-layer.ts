import { type Creature, creaturePieces, type Outfit } from '../../assets/entities/creatures.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Layer } from '../layer.ts';
import type { PassContext } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';
import { drawInWorld } from './draw-mesh.ts';
import { FigureMesh, TexturesInHand } from './figure-mesh.ts';

/** An entity at one moment. */
export interface Sighting {
  readonly feet: Vec3;
  readonly creature: Creature;
}

interface Entry {
  readonly sighting: Sighting;
  built?: { readonly mesh: FigureMesh; readonly light: string };
}

/** Draws entities. A mesh is built when its entity is first drawn, and again when its look or its light changes. */
export class EntityLayer implements Layer {
  readonly passes = { opaque: (context: PassContext) => this.#draw(context) };
  readonly #renderer: Renderer;
  readonly #inHand: TexturesInHand;
  readonly #entries = new Map<string, Entry>();
  #outfit: Outfit | undefined;
  #changed = false;
  #showsAnimation = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    this.#inHand = new TexturesInHand(renderer.gl);
  }

  dress(outfit: Outfit): void {
    this.#outfit = outfit;
    this.dispose();
    this.#changed ||= this.#entries.size > 0;
  }

  /** Undefined takes the entity away. */
  show(id: string, sighting: Sighting | undefined): void {
    const entry = this.#entries.get(id);
    if (JSON.stringify(entry?.sighting) === JSON.stringify(sighting)) return;
    entry?.built?.mesh.dispose();
    if (sighting) this.#entries.set(id, { sighting });
    else this.#entries.delete(id);
    this.#changed = true;
  }

  update(_frame: unknown, animated: boolean): boolean {
    const changed = this.#changed || (animated && this.#showsAnimation);
    this.#changed = false;
    return changed;
  }

  restore(): void {
    this.dispose();
  }

  dispose(): void {
    for (const entry of this.#entries.values()) {
      entry.built?.mesh.dispose();
      entry.built = undefined;
    }
    this.#inHand.clear();
  }

  #draw(context: PassContext): void {
    if (!this.#outfit) return;
    this.#showsAnimation = false;
    for (const entry of this.#entries.values()) {
      const { feet, creature } = entry.sighting;
      const light = context.lightAt([feet[0], feet[1] + 0.75, feet[2]]);
      if (entry.built?.light !== light.join()) {
        entry.built?.mesh.dispose();
        const figure = { pieces: creaturePieces(creature, this.#outfit), offset: [0, 0, 0] as const, light };
        entry.built = { mesh: new FigureMesh(context.gl, this.#renderer.resources, [figure]), light: light.join() };
      }
      const { mesh } = entry.built;
      if (drawInWorld(context, mesh, feet, this.#inHand) && mesh.animated) this.#showsAnimation = true;
    }
  }
}
