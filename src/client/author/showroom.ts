import { fixtureKitFor } from '../../assets/entities/fixtures.ts';
import { type BlockCatalog, blockCatalogOf, describeState } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { BlockEntityLayer } from '../../render/block-entities/block-entity-layer.ts';
import type { Frame } from '../../render/frame.ts';
import type { Show } from '../../ui/author/bench.ts';
import { ClientWorld } from '../../world/client-world.ts';
import { pickBlock } from '../../world/pick.ts';
import { lookVector } from '../../world/pose.ts';
import type { WorldView } from '../world-view.ts';
import { type Exhibit, floorPlanOf } from './floor-plan.ts';
import { ForeignLayer, foreignFigures } from './foreign-layer.ts';
import { furnish, inWorld, vacate } from './showroom-world.ts';
import { Visitor } from './visitor.ts';

interface Visit {
  readonly show: Show;
  readonly visitor: Visitor;
  readonly catalog: BlockCatalog;
  /** By their place in the world. */
  readonly exhibits: ReadonlyMap<string, Exhibit>;
  readonly signature: string;
}

const NOON = 6000;
const POINTING_REACH = 24;

/** A world of its own, drawn in place of the user's. No server knows of it, so nothing in it is saved. */
export class Showroom {
  /** As of the last frame. */
  pointed: Exhibit | undefined;
  readonly #view: WorldView;
  readonly #onCaption: (caption: string | undefined) => void;
  readonly #world = new ClientWorld();
  readonly #fixtures: BlockEntityLayer;
  readonly #foreign: ForeignLayer;
  #visit: Visit | undefined;
  /** Tells a request that is still wanted from one that was overtaken. */
  #requests = 0;

  /** The caption names what is pointed at, and is undefined outside the showroom. */
  constructor(view: WorldView, onCaption: (caption: string | undefined) => void) {
    const { renderer } = view;
    this.#view = view;
    this.#onCaption = onCaption;
    this.#fixtures = new BlockEntityLayer(renderer, this.#world, () => undefined);
    this.#foreign = new ForeignLayer(renderer.resources);
    renderer.addLayer(this.#fixtures);
    renderer.addLayer(this.#foreign);
  }

  get visitor(): Visitor | undefined {
    return this.#visit?.visitor;
  }

  /** Resolves to false, and stays where it is, if there is nothing to show. */
  enter(show: Show, assets: ModelAssets): Promise<boolean> {
    return this.#arrange(show, assets, undefined);
  }

  /** After a reload. The visitor stays put. */
  async refresh(assets: ModelAssets): Promise<void> {
    if (this.#visit) await this.#arrange(this.#visit.show, assets, this.#visit);
  }

  leave(): void {
    this.#requests++;
    this.#visit = undefined;
    this.#view.renderer.setWorld(this.#view.play.world);
    vacate(this.#world);
    this.#foreign.show([]);
    this.#onCaption(undefined);
  }

  frame(played: Frame, now: number): Frame | undefined {
    if (!this.#visit) return undefined;
    const { visitor, exhibits, catalog } = this.#visit;
    const pose = visitor.advance(now);
    const [x, y, z] = inWorld([pose.x, pose.y, pose.z]);
    const hit = pickBlock(this.#world, [x, y, z], lookVector(pose.yaw, pose.pitch), POINTING_REACH)?.block;
    const pointed = hit && exhibits.get(hit.join());
    const block = pointed && catalog.get(pointed.block);
    this.pointed = pointed;
    this.#onCaption(block ? describeState(block, pointed.state) : '');
    return {
      camera: { ...pose, x, y, z, fov: played.camera.fov },
      dayTime: NOON,
      tick: played.tick,
      viewDistance: played.viewDistance,
      target: pointed && { x: hit[0], y: hit[1], z: hit[2] },
    };
  }

  async #arrange(show: Show, assets: ModelAssets, earlier: Visit | undefined): Promise<boolean> {
    const request = ++this.#requests;
    const [{ exhibits, entrance }, catalog] = await Promise.all([floorPlanOf(show, assets), blockCatalogOf(assets)]);
    if (request !== this.#requests) return true;
    if (exhibits.length === 0 && !earlier) return false;
    const signature = JSON.stringify(exhibits);
    if (signature !== this.#visit?.signature) furnish(this.#world, exhibits);
    if (!this.#visit) this.#view.renderer.setWorld(this.#world);
    this.#fixtures.useKit(fixtureKitFor(assets.resourceFormat));
    this.#foreign.show(foreignFigures(exhibits, catalog, assets));
    this.#visit = {
      show,
      catalog,
      signature,
      visitor: earlier?.visitor ?? new Visitor(entrance),
      exhibits: new Map(exhibits.map((exhibit) => [inWorld(exhibit.position).join(), exhibit])),
    };
    return true;
  }
}
