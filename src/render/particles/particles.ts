import { BLOCKS_ATLAS, ITEMS_ATLAS, MISSING_SPRITE, type SpriteRect, spriteRect } from '../../assets/atlases/atlas.ts';
import { tintOf } from '../../assets/models/block-tints.ts';
import { PARTICLES_ATLAS, type ParticleDefinition } from '../../assets/particles/listener.ts';
import { frameAt } from '../../assets/particles/types.ts';
import { blockOf, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { ClientWorld } from '../../world/client-world.ts';
import type { Frame } from '../frame.ts';
import { Mesh } from '../gl/mesh.ts';
import { FULL_BRIGHT, SPRITE_FORMAT, VertexWriter } from '../gl/vertices.ts';
import type { Layer } from '../layer.ts';
import { biomeColorAt } from '../mesh/tint-blender.ts';
import { lightAt, type PassContext } from '../passes/pass.ts';
import type { Renderer } from '../renderer.ts';
import { isInFrustum, relativeTo, viewOf } from '../view.ts';
import { ambientParticles, emittersNear } from './ambient.ts';
import { MOST_PARTICLES } from './bursts.ts';
import { aged, type Particle, vectorOf } from './particle.ts';
import { posedAt } from './posed.ts';

/** What a particle shows: a square part of a sprite. */
interface Picture {
  readonly atlas: Id;
  readonly sprite: Id;
  readonly part: readonly [u: number, v: number, side: number];
  readonly color: number;
}

/** Anticlockwise from the bottom right: u and v. */
const CORNERS = [3, 2, 0, 1].map((index) => [index >> 1, index & 1]);
/** Where an emitter's particles may be, from the emitter. */
const PLUME = [-1, -1, -1, 1, 6, 1] as const;
/** After a pause, the particles catch up by no more than this. */
const MOST_TICKS_A_FRAME = 5;

export class Particles implements Layer {
  readonly passes: Layer['passes'] = { particles: (context) => this.#draw(context) };
  readonly #renderer: Renderer;
  #world = new ClientWorld();
  readonly #writer = new VertexWriter(SPRITE_FORMAT);
  #definitions: LayeredMap<ParticleDefinition> | undefined;
  #loose: readonly Particle[] = [];
  #ambient: readonly Particle[] = [];
  #emitters = '';
  #tick = 0;
  #isOutdated = false;

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
  }

  get tick(): number {
    return this.#tick;
  }

  define(definitions: LayeredMap<ParticleDefinition>): void {
    this.#isOutdated ||= definitions !== this.#definitions;
    this.#definitions = definitions;
  }

  /** Past the limit, the oldest go. */
  add(particles: readonly Particle[]): void {
    this.#loose = [...this.#loose, ...particles].slice(-MOST_PARTICLES);
    this.#isOutdated = true;
  }

  clear(): void {
    this.#loose = [];
    this.#isOutdated = true;
  }

  update({ world, camera, tick, particles = true, posedParticles: posed = [] }: Frame): boolean {
    if (world !== this.#world || (!particles && this.#loose.length > 0)) this.clear();
    this.#world = world;
    const due = Math.min(tick - this.#tick, MOST_TICKS_A_FRAME);
    const moves = due !== 0 && this.#loose.length + this.#ambient.length > 0;
    // New ones are shown once before they age, however slow the frames are.
    for (let step = this.#isOutdated ? due : 0; step < due; step++) {
      this.#loose = this.#loose.map((each) => aged(each, this.#world)).filter(({ age, lifetime }) => age < lifetime);
    }
    const { drawingBufferWidth, drawingBufferHeight } = this.#renderer.gl;
    const view = viewOf(camera, drawingBufferWidth / drawingBufferHeight);
    const emitters = (particles ? emittersNear(world, view.eye) : []).filter(({ position }) =>
      isInFrustum(view, PLUME, relativeTo(view.eye, position)),
    );
    const signature = emitters.length + posed.length > 0 ? JSON.stringify([tick, emitters, posed]) : '';
    const emits = signature !== this.#emitters;
    if (emits) {
      this.#ambient = [...emitters.flatMap((emitter) => ambientParticles(emitter, tick)), ...posedAt(posed, tick)];
    }
    const isOutdated = this.#isOutdated || moves || emits;
    this.#emitters = signature;
    this.#tick = tick;
    this.#isOutdated = false;
    return isOutdated;
  }

  #draw(context: PassContext): void {
    const { gl, pipelines, list, uniforms } = context;
    const shown = [...this.#ambient, ...this.#loose].flatMap((particle) => {
      const picture = this.#pictureOf(particle);
      const atlas = this.#renderer.resources.atlases.get(picture.atlas);
      const rect = atlas && spriteRect(atlas.atlas.layout, picture.sprite);
      const distance = Math.hypot(...relativeTo(particle.position, list.view.eye));
      return rect ? { particle, picture, rect, distance, texture: atlas.page(rect.page) } : [];
    });
    shown.sort((a, b) => b.distance - a.distance);
    for (const blends of [undefined, true]) {
      const alike = shown.filter(({ particle }) => particle.motion.blends === blends);
      for (const texture of new Set(alike.map((each) => each.texture))) {
        this.#writer.clear();
        for (const each of alike)
          if (each.texture === texture) this.#addQuad(context, each.particle, each.picture, each.rect);
        // They move with every tick, so their vertices are not worth keeping.
        const mesh = new Mesh(gl, SPRITE_FORMAT).upload(this.#writer.data);
        pipelines.draw(blends ? 'particleTranslucent' : 'particle', [{ mesh }], uniforms, {
          Sampler0: texture && { texture },
        });
        mesh.dispose();
      }
    }
  }

  #addQuad({ list: { view } }: PassContext, particle: Particle, { part, color }: Picture, rect: SpriteRect): void {
    const { motion, age, lifetime, position } = particle;
    const size = particle.size * (motion.shrinks ? 1 - (age / lifetime) ** 2 / 2 : 1);
    const light = motion.glows ? FULL_BRIGHT : lightAt(this.#world, position);
    for (const [u, v] of CORNERS) {
      // The rotation's first two rows point to the right of the screen and to its top.
      const aside = (axis: number): number =>
        (2 * u - 1) * view.rotation[axis * 4] + (1 - 2 * v) * view.rotation[axis * 4 + 1];
      this.#writer
        .vertex(...vectorOf((axis) => position[axis] - view.eye[axis] + aside(axis) * size))
        .color(0xff000000 | color)
        .uv(rect.u + (part[0] + u * part[2]) * rect.width, rect.v + (part[1] + v * part[2]) * rect.height)
        .light(light);
    }
  }

  #pictureOf(particle: Particle): Picture {
    const { look, motion, variant, age, lifetime, color } = particle;
    if (typeof look === 'number') return this.#pieceOf(look, particle);
    const sprites = this.#definitions?.get(look)?.sprites ?? [MISSING_SPRITE];
    const frame = motion.ages ? frameAt(age, lifetime, sprites.length) : Math.floor(variant * sprites.length);
    return {
      atlas: PARTICLES_ATLAS,
      sprite: sprites[particle.frame ?? frame] ?? MISSING_SPRITE,
      part: [0, 0, 1],
      color,
    };
  }

  /** A sixteenth of the model's particle sprite. */
  #pieceOf(state: StateId, { variant, position: [x, , z] }: Particle): Picture {
    const { looks, resources } = this.#renderer;
    const sprite = looks?.assets.models.forState(state).particle ?? MISSING_SPRITE;
    const atlas = resources.blockAtlas?.atlas.sprites.has(sprite) ? BLOCKS_ATLAS : ITEMS_ATLAS;
    const piece = Math.floor(variant * 16);
    // A grass block breaks into dirt.
    const tint = blockOf(state).name === 'minecraft:grass_block' ? undefined : tintOf(state, 0);
    const column = [Math.floor(x), Math.floor(z)] as const;
    const { biomes } = this.#world;
    const biome = biomes.indexOf(this.#world.biomeAt(...column));
    const byBiome =
      tint && tint.source !== 'fixed'
        ? looks && biomeColorAt(looks.biomeColors(biomes), tint.source, biome, ...column)
        : undefined;
    const color = byBiome ?? tint?.color ?? 0xffffff;
    return { atlas, sprite, part: [(piece & 3) / 4, (piece >> 2) / 4, 1 / 4], color };
  }
}
