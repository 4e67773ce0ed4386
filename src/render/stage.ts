import type { Atlas } from '../assets/atlases/atlas.ts';
import type { HasRoom } from '../assets/atlases/fit-gpu.ts';
import type { EntityAssets } from '../assets/entities/entities.ts';
import type { Skin } from '../assets/entities/piece.ts';
import type { Typeface } from '../assets/fonts/typeface.ts';
import { particlesListener } from '../assets/particles/listener.ts';
import { postEffectsListener } from '../assets/post-effects/listener.ts';
import type { HeldItem, Sighting } from '../assets/sighting.ts';
import type { StateId } from '../core/blocks/registry.ts';
import type { Id } from '../core/identifier.ts';
import type { RgbaImage } from '../formats/image.ts';
import type { LiveValues } from '../reload/live-values.ts';
import { type SpawnWorker, WorkerPool } from '../reload/worker-pool.ts';
import type { Burst } from '../world/burst.ts';
import type { Vec3 } from '../world/coordinates.ts';
import { BlockEntityLayer } from './block-entities/block-entity-layer.ts';
import { EntityLayer } from './entities/entity-layer.ts';
import type { Frame, RenderStats } from './frame.ts';
import { type FrameDemands, FrameDrawer } from './frame-drawer.ts';
import type { GpuInfo } from './gl/context.ts';
import { backdropLayer } from './gui/backdrop-layer.ts';
import { guiLayer } from './gui/gui-layer.ts';
import { PanelPictures } from './gui/panel-pictures.ts';
import { spriteFrame } from './icons/sprite-frame.ts';
import { handLayer } from './items/hand-layer.ts';
import { followItems, type Items } from './items/items.ts';
import { terrainLayer } from './level/terrain-layer.ts';
import { debrisOf, particlesOf } from './particles/bursts.ts';
import { Particles } from './particles/particles.ts';
import { outlineLayer } from './passes/outline.ts';
import type { Photographer } from './photo/photographer.ts';
import { PostEffects } from './post/post-effects.ts';
import { Renderer } from './renderer.ts';
import type { ShaderView } from './shader-view.ts';
import { cloudLayer } from './sky/cloud-layer.ts';
import { lightmapLayer } from './sky/lightmap-layer.ts';
import { skyLayer } from './sky/sky-layer.ts';
import { weatherLayer } from './sky/weather-layer.ts';
import type { AtlasTextures } from './textures/atlas-textures.ts';

export type { Camera, Entity, Frame, RenderStats } from './frame.ts';
export { type GpuInfo, NoWebGlError } from './gl/context.ts';

/** What a stage asks of its owner. */
export interface StageView {
  /** What is to be drawn now. */
  frame(): Frame;
  workers(create: () => Worker): SpawnWorker;
  /** Work that nobody awaits, whose failure the user must see. */
  launch(work: Promise<void>): void;
  /** The GPU has refused memory outside a reload, so the picture is incomplete. */
  onNoRoom(cause: string): void;
  /** Drawing threw, so a part of the picture is missing. */
  onFailure(error: unknown): void;
  readonly shaders: ShaderView;
}

/** All drawing. It follows the listeners' values by itself. */
export interface Stage {
  readonly gpu: GpuInfo;
  readonly hasRoom: HasRoom;
  readonly items: Items;
  /** As of the last frame. */
  entityAssets(): EntityAssets | undefined;
  /** Call it for every frame. It draws those that are worth it, and returns whether the awaited one is on the screen. */
  show(nowMs: number, demands: FrameDemands): boolean;
  /** Whether frames that nobody awaits are left undrawn for now, to spare a software renderer's cores. */
  resting(): boolean;
  /** Draws at once what `show` may have left undrawn, and returns the canvas. */
  flush(): HTMLCanvasElement;
  /** The last one that was shown. */
  frame(): Frame | undefined;
  /** Something that belongs in that frame is still on its way. */
  busy(): boolean;
  /** What that frame drew on one of the canvas's pixels, top first. Without one, what the crosshair points at. */
  inspect(pixel?: readonly [x: number, y: number]): Promise<Sighting[]>;
  /** The textures of all that the frame draws, but for the terrain. */
  drawnSkins(): Promise<Skin[]>;
  /** Lends the canvas for pictures of any size. No frame is shown until `use` ends. One borrower at a time. */
  lend<Result>(use: (photographer: Photographer) => Promise<Result>): Promise<Result>;
  /** What that frame drew in the hands. */
  held(): HeldItem[];
  addDebris(state: StateId, block: Vec3): void;
  /** False for a particle that is not previewed. */
  addParticles(burst: Burst): boolean;
  clearParticles(): void;
  /** What text is written with from now on. */
  useTypeface(typeface: Typeface): void;
  /** Draws a picture of the GUI by itself, for a panel. */
  readonly paint: PanelPictures['paint'];
  /** Changes whenever the same frame may look different. */
  assetVersion(): number;
  /** Pixels of the canvas to a CSS pixel. */
  pixelRatio(): number;
  /** One mip level of a sprite at one tick. */
  spriteFrame(atlas: Atlas, id: Id, level: number, tick: number): RgbaImage;
  /** The frame of a sprite that is now shown, read back from the GPU. */
  readonly readSprite: AtlasTextures['readSprite'];
  stats(): RenderStats & { renderer: string; glObjects: number };
}

const MOST_MESH_WORKERS = 4;

/** The page's styles give the canvas its size. Throws a `NoWebGlError`. */
export function createStage(canvas: HTMLCanvasElement, assets: LiveValues, view: StageView): Stage {
  const spawn = view.workers(() => new Worker(new URL('./mesh-worker.ts', import.meta.url), { type: 'module' }));
  const size = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_MESH_WORKERS);
  // The level limits its jobs, and those that it has sent go on while this thread waits for the GPU.
  const renderer = new Renderer(canvas, assets, new WorkerPool(spawn, { size, depth: Infinity }).warmUp(), {
    marks: view.shaders.marks,
    onNoRoom: view.onNoRoom,
    onFailure: view.onFailure,
  });
  const { gl, gpu, resources } = renderer;
  const { atlases } = resources;
  const drawer = new FrameDrawer(renderer);

  const items = followItems(assets);
  const entities = new EntityLayer(renderer, assets, items.models, view.launch);
  const blockEntities = new BlockEntityLayer(renderer, () => entities.assets, view.launch);
  const particles = new Particles(renderer);
  const pardon = (mark: string): void => resources.programs.pardon(mark);
  const effects = new PostEffects(gl, resources.programs, (id, problem) =>
    view.shaders.onEffectTrouble(id, problem, pardon),
  );
  resources.programs.troubles.subscribe((troubles) => view.shaders.onTroubles(troubles, pardon));
  const panels = new PanelPictures(renderer);
  assets.onCommit(particlesListener, (definitions) => particles.define(definitions));
  assets.onStage(postEffectsListener, (loaded, context) => effects.stage(loaded, (problem) => context.report(problem)));
  const hands = handLayer(renderer, { items: items.models, arm: (player) => entities.arm(player) });
  const layers = [
    lightmapLayer(),
    skyLayer(renderer),
    cloudLayer(assets),
    weatherLayer(renderer),
    terrainLayer(),
    hands,
    entities,
    blockEntities,
    outlineLayer(),
    particles,
    effects,
    backdropLayer(renderer),
    guiLayer(renderer),
  ];
  renderer.setLayers([...layers, panels]);
  let isLent = false;

  return {
    gpu,
    items,
    entityAssets: () => entities.assets,
    spriteFrame,
    hasRoom: (layout) => atlases.hasRoom(layout),
    show(nowMs, demands) {
      if (isLent) return false;
      fitCanvas(canvas, gpu);
      return drawer.show(view.frame(), nowMs, demands);
    },
    resting: () => drawer.resting,
    flush() {
      resources.programs.waitingFor(() => drawer.flush());
      return canvas;
    },
    frame: () => drawer.frame,
    busy: () => renderer.busy,
    async inspect(pixel) {
      const { inspectPixel } = await import('./inspect/inspect-pixel.ts');
      const { frame } = drawer;
      return frame ? resources.programs.waitingFor(() => inspectPixel(renderer, layers, frame, pixel)) : [];
    },
    async drawnSkins() {
      const { drawnSkins } = await import('./inspect/drawn-skins.ts');
      const { frame } = drawer;
      return frame ? resources.programs.waitingFor(() => drawnSkins(renderer, layers, frame)) : [];
    },
    async lend(use) {
      const { Photographer } = await import('./photo/photographer.ts');
      isLent = true;
      try {
        return await use(new Photographer(renderer, layers));
      } finally {
        isLent = false;
        fitCanvas(canvas, gpu);
        if (drawer.frame) {
          renderer.update(drawer.frame, performance.now());
          renderer.draw(drawer.frame);
        }
      }
    },
    held: hands.held,
    addDebris: (state, block) => particles.add(debrisOf(state, block, particles.tick)),
    addParticles(burst) {
      const spawned = particlesOf(burst, particles.tick);
      if (spawned) particles.add(spawned);
      return spawned !== undefined;
    },
    clearParticles: () => particles.clear(),
    useTypeface: (typeface) => resources.text.use(typeface),
    paint: (request) => panels.paint(request),
    assetVersion: () => renderer.assetVersion,
    pixelRatio: () => pixelRatioOf(gpu),
    readSprite: (atlas, id) => atlases.readSprite(atlas, id),
    stats: () => ({ ...renderer.stats, renderer: gpu.name, glObjects: renderer.liveObjects }),
  };
}

/** A software renderer pays for every pixel, so it gets one for each CSS pixel at most. */
function pixelRatioOf({ software }: GpuInfo): number {
  return software ? Math.min(devicePixelRatio, 1) : devicePixelRatio;
}

function fitCanvas(canvas: HTMLCanvasElement, gpu: GpuInfo): void {
  const ratio = pixelRatioOf(gpu);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.max(1, Math.round(side * ratio)),
  );
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
