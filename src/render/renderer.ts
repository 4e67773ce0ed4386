import { atlasesListener } from '../assets/atlases/listener.ts';
import { type LevelAssets, levelListener } from '../assets/level/listener.ts';
import { shadersListener } from '../assets/shaders/listener.ts';
import { texturesListener } from '../assets/textures/listener.ts';
import type { Id } from '../core/identifier.ts';
import { SurroundingsError } from '../core/problem.ts';
import type { Staged } from '../reload/listener.ts';
import type { LiveValues } from '../reload/live-values.ts';
import type { Steps } from '../reload/main-executor.ts';
import type { Work } from '../reload/prepare-context.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import type { ClientWorld } from '../world/client-world.ts';
import { chunkCoordinate, type Vec3 } from '../world/coordinates.ts';
import type { Frame, RenderStats } from './frame.ts';
import { AllocationWatch } from './gl/allocation.ts';
import { describeGpu, type GpuInfo, openContext, trackObjects } from './gl/context.ts';
import type { Layer } from './layer.ts';
import { Level } from './level/level.ts';
import { type BlockClaim, givesSameLooks, Looks } from './level/looks.ts';
import { type DrawCounts, SectionMesh } from './level/section-mesh.ts';
import { drawScene } from './passes/draw-scene.ts';
import { lightIn, sceneUniforms } from './passes/pass.ts';
import { GpuResources } from './resources.ts';
import { isSameScene, type Scene, sceneOf } from './scene.ts';
import type { AtlasTexture } from './textures/atlas-texture.ts';
import type { AtlasTextures } from './textures/atlas-textures.ts';

/** Draws a world into a canvas, whose owner sets its size. Call `update` every frame, then `draw` if it `needsDraw`. */
export class Renderer {
  readonly gpu: GpuInfo;
  readonly resources: GpuResources;
  readonly gl: WebGL2RenderingContext;
  readonly #objects: Set<object>;
  readonly #allocations: AllocationWatch;
  readonly #onNoRoom: (cause: string) => void;
  readonly #meshRunner: TaskRunner;
  readonly #events = new AbortController();
  readonly #layers: Layer[] = [];
  #claims: readonly BlockClaim[] = [];
  #world: ClientWorld | undefined;
  #level: Level<SectionMesh> | undefined;
  #looks: Looks | undefined;
  #wanted: Scene | undefined;
  /** What the canvas shows, unless a program or a texture has changed since. */
  #shown: Scene | undefined;
  #counts: DrawCounts = { quadsDrawn: 0, drawCalls: 0 };
  #assetVersion = 0;

  /** Throws a `NoWebGlError`. `onNoRoom` is told when the GPU refuses memory outside a reload, so the picture is incomplete. */
  constructor(
    canvas: HTMLCanvasElement,
    assets: LiveValues,
    meshRunner: TaskRunner,
    onNoRoom: (cause: string) => void,
  ) {
    this.gl = openContext(canvas);
    this.#objects = trackObjects(this.gl);
    this.#allocations = new AllocationWatch(this.gl, onNoRoom);
    this.#onNoRoom = onNoRoom;
    this.#meshRunner = meshRunner;
    this.gpu = describeGpu(this.gl);
    this.resources = new GpuResources(this.gl, () => this.#outdatePictures());
    assets.onStage(texturesListener, (textures) => this.resources.stageTextures(textures));
    assets.onStage(shadersListener, (sources) => this.resources.stageShaders(sources));
    assets.onStage(atlasesListener, (atlases) => this.resources.stageAtlases(atlases));
    assets.onStage(levelListener, (level, { work }) => this.#stageLevel(level, work));
    const { signal } = this.#events;
    // Unless this is prevented, the browser never gives the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault(), { signal });
    canvas.addEventListener('webglcontextrestored', () => this.#restore(), { signal });
  }

  get needsDraw(): boolean {
    return this.#canDraw && !(this.#wanted && this.#shown && isSameScene(this.#wanted, this.#shown));
  }

  /** Whether any section in view distance waits for a mesh. */
  get meshing(): boolean {
    return (this.#level?.pending ?? 0) > 0;
  }

  /** Changes whenever a commit or a restored context may change the picture. */
  get assetVersion(): number {
    return this.#assetVersion;
  }

  /** How blocks look with the packs that are committed. */
  get looks(): Looks | undefined {
    return this.#looks;
  }

  get liveObjects(): number {
    return this.#objects.size;
  }

  get stats(): RenderStats {
    const meshes = this.#level?.meshes() ?? [];
    return {
      ...this.#counts,
      sections: meshes.length,
      sectionsDrawn: this.#wanted?.meshes.length ?? 0,
      sectionsPending: this.#level?.pending ?? 0,
      meshBytes: meshes.reduce((sum, mesh) => sum + mesh.bytes, 0),
    };
  }

  get world(): ClientWorld | undefined {
    return this.#world;
  }

  setWorld(world: ClientWorld | undefined): void {
    this.#level?.dispose();
    this.#world = world;
    this.#level =
      world &&
      new Level(world, this.#looks, {
        runner: this.#meshRunner,
        // A new atlas makes every reply from before it stale, so a reply is always for the present one.
        upload: (origin, data) => new SectionMesh(this.gl, origin, data, this.resources.blockAtlas as AtlasTexture),
      });
  }

  /** Within a phase, layers draw in the order in which they were added. */
  addLayer(layer: Layer): void {
    this.#layers.push(layer);
    this.#shown = undefined;
  }

  /** The blocks lose their stand-in in the world. */
  claimBlocks(claim: BlockClaim): void {
    this.#claims = [...this.#claims, claim];
    if (this.#looks) this.#adopt(new Looks(this.#looks.assets, this.#claims));
  }

  /** Moves meshing and animation on. */
  update(frame: Frame, budgetMs: number): void {
    if (this.gl.isContextLost()) return;
    this.#allocations.checkBuffers();
    this.#focus(frame);
    this.#level?.update(budgetMs);
    const scene = this.#compose(frame);
    const animated = this.resources.atlases.tick(frame.tick);
    if (animated && scene.meshes.some(isAnimated)) this.#shown = undefined;
    for (const layer of this.#layers) if (layer.update?.(frame, animated)) this.#shown = undefined;
  }

  draw(frame: Frame): void {
    if (!this.#canDraw) return;
    this.#focus(frame);
    const scene = this.#compose(frame);
    const { programs, atlases } = this.resources;
    atlases.tick(frame.tick);
    const counts = { quadsDrawn: 0, drawCalls: 0 };
    const lightAt = (point: Vec3): readonly [number, number] => lightIn(this.#world, point);
    const context = { gl: this.gl, programs, frame, scene, uniforms: sceneUniforms(scene), counts, lightAt };
    this.#allocations.during(() => drawScene(context, this.#layers));
    this.#counts = counts;
    this.#shown = scene;
  }

  /** The frame of a sprite that is now shown, read back from the GPU. */
  readSprite(atlas: string, id: Id): ReturnType<AtlasTextures['readSprite']> {
    return this.resources.atlases.readSprite(atlas, id);
  }

  *#stageLevel(assets: LevelAssets, work: Work): Steps<Staged> {
    if (this.#looks && givesSameLooks(assets, this.#looks.assets)) return { commit: () => {} };
    const looks = new Looks(assets, this.#claims);
    if (this.#level) yield* this.#level.warmUp(looks);
    return {
      commit: () => {
        work.sectionsInvalidated += this.#adopt(looks);
      },
    };
  }

  dispose(): void {
    this.#events.abort();
    this.setWorld(undefined);
    this.#looks = undefined;
    for (const layer of this.#layers.splice(0)) layer.dispose?.();
    this.resources.dispose();
  }

  get #canDraw(): boolean {
    return this.#looks !== undefined && !this.gl.isContextLost();
  }

  #focus({ camera: { x, y, z }, viewDistance }: Frame): void {
    this.#level?.focusOn([chunkCoordinate(x), chunkCoordinate(y), chunkCoordinate(z)], viewDistance);
  }

  #compose(frame: Frame): Scene {
    const size = [this.gl.drawingBufferWidth, this.gl.drawingBufferHeight] as const;
    const scene = sceneOf(frame, size, this.#level?.inSight() ?? [], this.#world);
    this.#wanted = scene;
    return scene;
  }

  #adopt(looks: Looks): number {
    this.#looks = looks;
    this.#outdatePictures();
    return this.#level?.adopt(looks) ?? 0;
  }

  #outdatePictures(): void {
    this.#shown = undefined;
    this.#assetVersion++;
    this.#allocations.reset();
  }

  /** Meshes are made again from the world, so their vertices need not be kept. */
  #restore(): void {
    this.#objects.clear();
    this.setWorld(this.#world);
    try {
      this.resources.restore();
    } catch (error) {
      if (!(error instanceof SurroundingsError)) throw error;
      this.#onNoRoom(error.message);
    }
    for (const layer of this.#layers) layer.restore?.();
    this.#outdatePictures();
  }
}

function isAnimated({ sprites, atlas: { atlas } }: SectionMesh): boolean {
  return sprites.some((sprite) => atlas.sprites.get(sprite)?.animation);
}
