import type { Atlases } from '../assets/atlases/atlas.ts';
import { atlasesListener } from '../assets/atlases/listener.ts';
import { emissiveListener } from '../assets/emissive/listener.ts';
import { type LevelAssets, levelListener } from '../assets/level/listener.ts';
import { shadersListener } from '../assets/shaders/listener.ts';
import { texturesListener } from '../assets/textures/listener.ts';
import { SurroundingsError } from '../core/problem.ts';
import { rulesFor } from '../core/version-rules.ts';
import { LATEST_VERSION } from '../core/versions.ts';
import type { Staged } from '../reload/listener.ts';
import type { LiveValues } from '../reload/live-values.ts';
import type { Steps } from '../reload/main-executor.ts';
import type { Work } from '../reload/prepare-context.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import type { ClientWorld } from '../world/client-world.ts';
import { chunkCoordinate } from '../world/coordinates.ts';
import { type DrawList, drawListOf, isSameList } from './draw-list.ts';
import { Failures } from './failures.ts';
import { type Frame, type RenderStats, timeOf } from './frame.ts';
import { AllocationWatch, settleAllocation } from './gl/allocation.ts';
import { describeGpu, type GpuInfo, openContext, trackObjects } from './gl/context.ts';
import { Pipelines } from './gl/pipelines.ts';
import type { Marks } from './gl/trials.ts';
import type { Layer } from './layer.ts';
import { Level } from './level/level.ts';
import { givesSameLooks, Looks } from './level/looks.ts';
import { SectionMesh } from './level/section-mesh.ts';
import { DEFAULT_SETTINGS } from './mesh/job.ts';
import { drawFrame } from './passes/draw-frame.ts';
import type { PassContext } from './passes/pass.ts';
import { worldUniforms } from './passes/spaces.ts';
import { GpuResources } from './resources.ts';
import { dimensionOf } from './sky/surroundings.ts';
import type { AtlasTexture } from './textures/atlas-texture.ts';
import { texelsOf } from './textures/atlas-textures.ts';

/** For uploading meshes and asking for more. */
const MESH_BUDGET_MS = 4;
/** A smaller atlas is on the GPU before meshing would have got under way. */
const SLOW_UPLOAD_TEXELS = 2 ** 23;

export interface RendererOwner {
  readonly marks: Marks;
  /** The GPU has refused memory outside a reload, so the picture is incomplete. */
  onNoRoom(cause: string): void;
  /** A layer threw, so the picture lacks its part. */
  onFailure(error: unknown): void;
}

/** Draws a world into a canvas, whose owner sets its size. Call `update` every frame, then `draw` if it `needsDraw`. */
export class Renderer {
  readonly gpu: GpuInfo;
  readonly resources: GpuResources;
  readonly gl: WebGL2RenderingContext;
  readonly #objects: Set<object>;
  readonly #allocations: AllocationWatch;
  readonly #owner: RendererOwner;
  /** After a new one, the frame is tried again. One that lasts costs its own layer, and no more. */
  readonly #failures = new Failures((error) => {
    this.#shown = undefined;
    this.#owner.onFailure(error);
  });
  readonly #meshRunner: TaskRunner;
  #layers: readonly Layer[] = [];
  /** Those whose last update did not throw. Nobody waits for the others to come to rest. */
  #working: readonly Layer[] = [];
  #world: ClientWorld | undefined;
  #level: Level<SectionMesh> | undefined;
  #looks: Looks | undefined;
  /** Of the reload that is being staged. */
  #ahead: { readonly level: Level<SectionMesh>; readonly looks: Looks } | undefined;
  #wanted: DrawList | undefined;
  /** What the canvas shows, unless a program or a texture has changed since. */
  #shown: DrawList | undefined;
  #shownTime = 0;
  #pipelines: Pipelines;
  #assetVersion = 0;

  /** Throws a `NoWebGlError`. */
  constructor(canvas: HTMLCanvasElement, assets: LiveValues, meshRunner: TaskRunner, owner: RendererOwner) {
    this.gl = openContext(canvas);
    this.#objects = trackObjects(this.gl);
    this.#allocations = new AllocationWatch(this.gl, owner.onNoRoom);
    this.#owner = owner;
    this.#meshRunner = meshRunner;
    this.gpu = describeGpu(this.gl);
    this.resources = new GpuResources(this.gl, owner.marks, () => this.#outdatePictures());
    this.#pipelines = new Pipelines(this.gl, this.resources.programs);
    assets.onStage(texturesListener, (textures) => this.resources.stageTextures(textures));
    assets.onStage(shadersListener, (shaders) => this.resources.stageShaders(shaders));
    assets.onCommit(emissiveListener, ({ shown }) => this.resources.useEmissives(shown));
    assets.onStage(atlasesListener, (atlases, context) => this.#stageAtlases(atlases, context.valueOf(levelListener)));
    assets.onStage(levelListener, (level, { work }) => this.#stageLevel(level, work));
    // Unless this is prevented, the browser never gives the context back.
    canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
    canvas.addEventListener('webglcontextrestored', () => this.#restore());
  }

  get needsDraw(): boolean {
    return this.#canDraw && !(this.#wanted && this.#shown && isSameList(this.#wanted, this.#shown));
  }

  /** Whether a section in view distance waits for a mesh, or a layer has yet to come to rest. */
  get busy(): boolean {
    const { programs, textures } = this.resources;
    return (
      (this.#level?.pending ?? 0) > 0 || programs.busy || textures.busy || this.#working.some((layer) => layer.busy)
    );
  }

  /** Changes whenever a commit, another world or a restored context may change the picture. */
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
    const { quadsDrawn, drawCalls } = this.#pipelines.tally;
    return {
      quadsDrawn,
      drawCalls,
      sections: meshes.length,
      sectionsDrawn: this.#wanted?.meshes.length ?? 0,
      sectionsPending: this.#level?.pending ?? 0,
      meshBytes: meshes.reduce((sum, mesh) => sum + mesh.bytes, 0),
    };
  }

  #setWorld(world: ClientWorld | undefined): void {
    this.#outdatePictures();
    this.#level?.dispose();
    this.#dropAhead();
    this.#world = world;
    this.#level =
      world &&
      new Level(world, this.#looks, {
        runner: this.#meshRunner,
        // A reply with a sprite that has moved is stale, so a reply always fits the present atlas.
        upload: (origin, data) => new SectionMesh(this.gl, origin, data, this.resources.blockAtlas as AtlasTexture),
        carryOver: (mesh) => mesh.useAtlas(this.resources.blockAtlas as AtlasTexture),
      });
  }

  /** Within a phase, layers draw in this order. */
  setLayers(layers: readonly Layer[]): void {
    this.#layers = layers;
  }

  /** Moves meshing and animation on. */
  update(frame: Frame, nowMs: number): void {
    if (this.gl.isContextLost()) return;
    this.#allocations.checkBuffers();
    if (frame.environment) frame.world.follow(frame.environment);
    if (frame.world !== this.#world) this.#setWorld(frame.world);
    if (this.#looks && this.#looks.foreign !== frame.foreign) this.#adopt(new Looks(this.#looks.assets, frame.foreign));
    this.#focus(frame);
    const { biomeBlend = DEFAULT_SETTINGS.biomeBlend } = frame;
    this.#level?.configure({ biomeBlend, isEvenlyLit: dimensionOf(frame).isEvenlyLit });
    this.#level?.followNames(frame.blockEntities);
    this.#level?.update(MESH_BUDGET_MS);
    const list = this.#compose(frame);
    const animated = this.resources.atlases.tick(frame.tick);
    this.resources.programs.update();
    if (this.#pipelines.tally.isTimed && timeOf(frame) !== this.#shownTime) this.#shown = undefined;
    if (animated && list.meshes.some(isAnimated)) this.#shown = undefined;
    this.#working = this.#layers.filter((layer) => {
      try {
        if (layer.update?.(frame, animated, nowMs)) this.#shown = undefined;
        return true;
      } catch (error) {
        this.#failures.note(error);
        return false;
      }
    });
  }

  /** Before a slow frame: it shows every mesh that is done, and the workers have the others to do meanwhile. */
  catchUpMeshes(): void {
    this.#level?.update(Infinity);
    Array.from(this.#level?.sendOut() ?? []);
  }

  draw(frame: Frame): void {
    const context = this.contextFor(frame);
    if (!context) return;
    this.#pipelines.tally = { quadsDrawn: 0, drawCalls: 0, isTimed: false };
    this.#shown = context.list;
    this.#shownTime = timeOf(frame);
    this.#allocations.during(() => drawFrame(context, this.#layers, this.#failures.note));
    this.#failures.endFrame();
  }

  /** What a pass draws with. Undefined before the first reload, and while the context is lost. */
  contextFor(frame: Frame): PassContext | undefined {
    const rules = this.resources.programs.shaders?.rules;
    if (!this.#canDraw || !rules) return undefined;
    settleAllocation(this.gl);
    this.#focus(frame);
    const list = this.#compose(frame);
    this.resources.atlases.tick(frame.tick);
    const uniforms = worldUniforms(frame, list, rules, this.gpu.software);
    return { gl: this.gl, pipelines: this.#pipelines, rules, frame, list, uniforms };
  }

  *#stageAtlases(atlases: Atlases, level: LevelAssets): Steps<Staged> {
    try {
      const { commit, discard } = yield* this.resources.stageAtlases(atlases, this.#meshAhead(level));
      return {
        commit,
        discard: () => {
          discard?.();
          this.#dropAhead();
        },
      };
    } catch (error) {
      this.#dropAhead();
      throw error;
    }
  }

  /** The workers mesh for a large new atlas while it is allocated and uploaded. */
  *#meshAhead(assets: LevelAssets): Steps<void> {
    if (texelsOf(assets.atlas.layout) < SLOW_UPLOAD_TEXELS) return;
    const looks = new Looks(assets, this.#looks?.foreign);
    const level = this.#level?.successor(looks, new Set(this.#wanted?.meshes));
    this.#ahead = level && { level, looks };
    if (level) yield* level.sendOut();
  }

  #dropAhead(): void {
    this.#ahead?.level.dispose();
    this.#ahead = undefined;
  }

  *#stageLevel(assets: LevelAssets, work: Work): Steps<Staged> {
    if (this.#looks && givesSameLooks(assets, this.#looks.assets)) return { commit: () => {} };
    const looks = this.#ahead?.looks ?? new Looks(assets, this.#looks?.foreign);
    if (this.#level) yield* this.#level.warmUp(looks);
    return {
      commit: () => {
        work.sectionsInvalidated += this.#adopt(looks);
      },
    };
  }

  get #canDraw(): boolean {
    return this.#looks !== undefined && !this.gl.isContextLost();
  }

  #focus({ camera: { x, y, z }, viewDistance }: Frame): void {
    this.#level?.focusOn([chunkCoordinate(x), chunkCoordinate(y), chunkCoordinate(z)], viewDistance);
  }

  #compose(frame: Frame): DrawList {
    const size = [this.gl.drawingBufferWidth, this.gl.drawingBufferHeight] as const;
    const rules = this.resources.programs.shaders?.rules ?? rulesFor(LATEST_VERSION.formats.assets[0]);
    const list = drawListOf(frame, rules, size, this.#level?.inSight() ?? [], this.#world);
    this.#wanted = list;
    return list;
  }

  #adopt(looks: Looks): number {
    this.#looks = looks;
    this.#outdatePictures();
    const [earlier, ahead] = [this.#level, this.#ahead];
    if (!earlier || ahead?.looks !== looks) return earlier?.adopt(looks) ?? 0;
    this.#ahead = undefined;
    this.#level = ahead.level;
    return ahead.level.succeed(earlier);
  }

  #outdatePictures(): void {
    this.#shown = undefined;
    this.#assetVersion++;
    this.#allocations.reset();
  }

  /** Meshes are made again from the world, so their vertices need not be kept. */
  #restore(): void {
    this.#objects.clear();
    this.#pipelines = new Pipelines(this.gl, this.resources.programs);
    this.#setWorld(this.#world);
    try {
      this.resources.restore();
    } catch (error) {
      if (!(error instanceof SurroundingsError)) throw error;
      this.#owner.onNoRoom(error.message);
    }
    for (const layer of this.#layers) layer.restore?.();
    this.#outdatePictures();
  }
}

function isAnimated({ sprites, atlas: { atlas } }: SectionMesh): boolean {
  return sprites.some((sprite) => atlas.sprites.get(sprite)?.animation);
}
