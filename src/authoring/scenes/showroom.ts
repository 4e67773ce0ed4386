import { type BlockCatalog, blockCatalogOf, describeState } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import type { Environment } from '../../core/environment.ts';
import { pickBlock } from '../../world/pick.ts';
import { lookVector } from '../../world/pose.ts';
import { withOtherPacks } from '../inspection/compare.ts';
import { type ClimateChoice, withClimate } from './climate.ts';
import { type Exhibit, floorPlanOf, type Show, sceneOf } from './floor-plan.ts';
import type { Scene } from './scene.ts';
import { type StagedScene, stageScene } from './stage-scene.ts';
import { Visitor } from './visitor.ts';

interface Visit {
  readonly show: Show;
  readonly visitor: Visitor;
  readonly catalog: BlockCatalog;
  readonly scene: Scene;
  readonly staged: StagedScene;
  /** By their position. */
  readonly exhibits: ReadonlyMap<string, Exhibit>;
  readonly signature: string;
}

type Surroundings = () => readonly [ClimateChoice, Environment?];

const POINTING_REACH = 24;

/** A scene of blocks in rows, which the user flies through. */
export class Showroom {
  /** As of the last frame. */
  pointed: Exhibit | undefined;
  readonly #onCaption: (caption: string | undefined) => void;
  readonly #surroundings: Surroundings;
  #visit: Visit | undefined;
  /** Tells a request that is still wanted from one that was overtaken. */
  #requests = 0;

  /** The caption names what is pointed at, and is undefined outside the showroom. */
  constructor(onCaption: (caption: string | undefined) => void, surroundings: Surroundings = () => [{}]) {
    this.#surroundings = surroundings;
    this.#onCaption = onCaption;
  }

  get visitor(): Visitor | undefined {
    return this.#visit?.visitor;
  }

  /** Resolves to false, and stays where it is, if there is nothing to show. */
  enter(show: Show, assets: ModelAssets): Promise<boolean> {
    return this.#arrange(show, assets, undefined);
  }

  /** After a reload. The visitor stays put, and so do the exhibits while a pack is held out. */
  async refresh(assets: ModelAssets, isCompared: boolean): Promise<void> {
    const visit = this.#visit;
    if (!visit) return;
    if (!isCompared) return void (await this.#arrange(visit.show, assets, visit));
    const request = ++this.#requests;
    const staged = await withOtherPacks(visit.staged, visit.scene, assets);
    if (request === this.#requests) this.#visit = { ...visit, staged };
  }

  leave(): void {
    this.#requests++;
    this.#visit = undefined;
    this.#onCaption(undefined);
  }

  /** Moves the visitor on. Undefined outside the showroom. */
  advance(nowMs: number): StagedScene | undefined {
    if (!this.#visit) return undefined;
    const { visitor, exhibits, catalog, staged } = this.#visit;
    const camera = visitor.advance(nowMs);
    const { x, y, z, yaw, pitch } = camera;
    const hit = pickBlock(staged.world, [x, y, z], lookVector(yaw, pitch), POINTING_REACH)?.block;
    const pointed = hit && exhibits.get(hit.join());
    const block = pointed && catalog.get(pointed.block);
    this.pointed = pointed;
    this.#onCaption(block ? describeState(block, pointed.state) : '');
    return { ...staged, camera, target: pointed && { x: hit[0], y: hit[1], z: hit[2] } };
  }

  async #arrange(show: Show, assets: ModelAssets, earlier: Visit | undefined): Promise<boolean> {
    const request = ++this.#requests;
    const [plan, catalog] = await Promise.all([floorPlanOf(show, assets), blockCatalogOf(assets)]);
    const [climate, environment] = this.#surroundings();
    const scene = withClimate(sceneOf(plan, catalog), climate, environment);
    const staged = await stageScene(scene, assets, environment);
    if (request !== this.#requests) return true;
    if (plan.exhibits.length === 0 && !earlier) return false;
    const signature = JSON.stringify([scene.blocks, scene.biome, scene.dimension]);
    this.#visit = {
      show,
      catalog,
      scene,
      signature,
      // The same world keeps its meshes.
      staged: signature === this.#visit?.signature ? { ...staged, world: this.#visit.staged.world } : staged,
      visitor: earlier?.visitor ?? new Visitor(plan.entrance),
      exhibits: new Map(plan.exhibits.map((exhibit) => [exhibit.position.join(), exhibit])),
    };
    return true;
  }
}
