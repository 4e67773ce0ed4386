import type { Id } from '../core/identifier.ts';
import type { Staged } from '../reload/listener.ts';
import type { Steps } from '../reload/main-executor.ts';
import type { Work } from '../reload/prepare-context.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import type { ClientWorld } from '../world/client-world.ts';
import { chunkCoordinate } from '../world/coordinates.ts';
import type { Frame, RenderStats } from './frame.ts';
import { describeGpu, type GpuInfo, openContext, trackObjects } from './gl/context.ts';
import { drawIcons, type Icon } from './icons/draw-icons.ts';
import { Level } from './level/level.ts';
import { isSameAssets, type LevelAssets, Looks } from './level/looks.ts';
import { type DrawCounts, SectionMesh } from './level/section-mesh.ts';
import { drawScene } from './passes/draw-scene.ts';
import { GpuResources } from './resources.ts';
import { isSameScene, type Scene, sceneOf } from './scene.ts';
import type { AtlasTexture } from './textures/atlas-texture.ts';
import type { AtlasTextures } from './textures/atlas-textures.ts';

/** Draws a world into a canvas, whose owner sets its size. Call `update` every frame, then `draw` if it `needsDraw`. */
export class Renderer {
  readonly gpu: GpuInfo;
  readonly resources: GpuResources;
  readonly #gl: WebGL2RenderingContext;
  readonly #objects: Set<object>;
  readonly #meshRunner: TaskRunner;
  readonly #onChange: () => void;
  readonly #events = new AbortController();
  #world: ClientWorld | undefined;
  #level: Level<SectionMesh> | undefined;
  #looks: Looks | undefined;
  #wanted: Scene | undefined;
  /** What the canvas shows, unless a program or a texture has changed since. */
  #shown: Scene | undefined;
  #counts: DrawCounts = { quadsDrawn: 0, drawCalls: 0 };
  #iconVersion = 0;

  /** Throws a `NoWebGlError`. `onChange` asks for an `update`. */
  constructor(canvas: HTMLCanvasElement, meshRunner: TaskRunner, onChange: () => void) {
    this.#gl = openContext(canvas);
    this.#objects = trackObjects(this.#gl);
    this.#meshRunner = meshRunner;
    this.#onChange = onChange;
    this.gpu = describeGpu(this.#gl);
    this.resources = new GpuResources(this.#gl, () => this.#outdatePictures());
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

  /** Changes whenever `drawIcons` may give other pictures. */
  get iconVersion(): number {
    return this.#iconVersion;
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

  setWorld(world: ClientWorld | undefined): void {
    this.#level?.dispose();
    this.#world = world;
    this.#level =
      world &&
      new Level(world, this.#looks, {
        runner: this.#meshRunner,
        // A new atlas makes every reply from before it stale, so a reply is always for the present one.
        upload: (origin, data) => new SectionMesh(this.#gl, origin, data, this.resources.blockAtlas as AtlasTexture),
        onChange: this.#onChange,
      });
  }

  /** Moves meshing and animation on. */
  update(frame: Frame, budgetMs: number): void {
    if (this.#gl.isContextLost()) return;
    this.#focus(frame);
    this.#level?.update(budgetMs);
    this.#compose(frame);
  }

  draw(frame: Frame): void {
    if (!this.#canDraw) return;
    this.#focus(frame);
    const scene = this.#compose(frame);
    this.#counts = drawScene(this.#gl, this.resources.programs, scene);
    this.#shown = scene;
  }

  /** The frame of a sprite that is now shown, read back from the GPU. */
  readSprite(atlas: string, id: Id): ReturnType<AtlasTextures['readSprite']> {
    return this.resources.atlases.readSprite(atlas, id);
  }

  /** Each block as an inventory shows it. Empty while nothing can be drawn. */
  drawIcons(blockIds: readonly Id[]): Icon[] {
    const { programs, blockAtlas: atlas } = this.resources;
    if (!this.#looks || !atlas || !this.#canDraw) return [];
    return drawIcons({ gl: this.#gl, programs, looks: this.#looks, atlas }, blockIds);
  }

  /** The level listener's apply. */
  *stageLevel(assets: LevelAssets, work: Work): Steps<Staged> {
    if (this.#looks && isSameAssets(assets, this.#looks.assets)) return { commit: () => {} };
    const looks = new Looks(assets);
    if (this.#level) yield* this.#level.warmUp(looks);
    return {
      commit: () => {
        this.#looks = looks;
        work.sectionsInvalidated += this.#level?.adopt(looks) ?? 0;
        this.#outdatePictures();
      },
    };
  }

  dispose(): void {
    this.#events.abort();
    this.setWorld(undefined);
    this.#looks = undefined;
    this.resources.dispose();
  }

  get #canDraw(): boolean {
    return this.#looks !== undefined && !this.#gl.isContextLost();
  }

  #focus({ camera: { x, y, z }, viewDistance }: Frame): void {
    this.#level?.focusOn([chunkCoordinate(x), chunkCoordinate(y), chunkCoordinate(z)], viewDistance);
  }

  #compose(frame: Frame): Scene {
    const size = [this.#gl.drawingBufferWidth, this.#gl.drawingBufferHeight] as const;
    const scene = sceneOf(frame, size, this.#level?.inSight() ?? [], this.#world);
    if (this.resources.atlases.tick(frame.tick) && scene.meshes.some(isAnimated)) this.#shown = undefined;
    this.#wanted = scene;
    return scene;
  }

  #outdatePictures(): void {
    this.#shown = undefined;
    this.#iconVersion++;
    this.#onChange();
  }

  /** Meshes are made again from the world, so their vertices need not be kept. */
  #restore(): void {
    this.#objects.clear();
    this.setWorld(this.#world);
    this.resources.restore();
    this.#outdatePictures();
  }
}

function isAnimated({ sprites, atlas: { atlas } }: SectionMesh): boolean {
  return sprites.some((sprite) => atlas.sprites.get(sprite)?.animation);
}
