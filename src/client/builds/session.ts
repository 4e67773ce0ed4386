import type { EntityAssets } from '../../assets/entities/entities.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { biomesOf } from '../../authoring/builds/build-biomes.ts';
import { eyeAt, framing, pivotAhead, viewDistanceFor } from '../../authoring/builds/build-camera.ts';
import { ChunkStream } from '../../authoring/builds/chunk-stream.ts';
import { ForeignBlocks } from '../../authoring/builds/foreign-blocks.ts';
import type { ChunkReply, ChunkRequest, ChunkSettings } from '../../authoring/builds/shown-chunk.ts';
import { Tally } from '../../authoring/builds/tally.ts';
import { eyeOf, Orbit } from '../../authoring/scenes/orbit.ts';
import { Visitor } from '../../authoring/scenes/visitor.ts';
import { type Environment, OVERWORLD, PLAIN_OVERWORLD } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import { jsonEquals } from '../../core/item-stack.ts';
import { createStore } from '../../core/store.ts';
import { levelsOf } from '../../core/weather.ts';
import type { BuildDimension, BuildInfo, Position } from '../../formats/builds/build.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { Frame } from '../../render/stage.ts';
import type { BuildFindings, BuildView, ShownBuild } from '../../ui/builds/desk.ts';
import type { PlayFigures } from '../../ui/hud/debug-screen.tsx';
import type { PlayerControls } from '../../world/controls.ts';
import { fluidAround } from '../../world/physics.ts';
import type { Pose } from '../../world/pose.ts';
import { figuresAt } from '../play/figures.ts';
import type { Reader } from './reader.ts';
import type { WorldData } from './world-data.ts';

export interface SessionParts {
  /** In degrees, and width to height. */
  lens(): { fov: number; aspect: number };
  /** The same object until the next reload. */
  assets(): ModelAssets | undefined;
  entityAssets(): EntityAssets | undefined;
  launch(work: Promise<unknown>): unknown;
  /** Its files are out of reach, so no more of it is read. */
  onFailure(error: unknown): void;
}

const NOON = 6000;
/** While chunks come, the panels are told of them no more often. */
const FINDINGS_MS = 500;

/** One open build: its chunks, its camera and how it is looked at. */
export class Session implements ShownBuild {
  readonly id: string;
  readonly info: BuildInfo;
  readonly view;
  readonly findings = createStore<BuildFindings>({
    dimensions: [],
    biomes: [],
    unknown: [],
    standIns: [],
    undrawn: [],
    faults: [],
    dataPacks: [],
    isReading: true,
  });
  readonly orbit = createStore<Orbit>();
  readonly #reader: Reader;
  readonly #parts: SessionParts;
  readonly #tally = new Tally();
  readonly #foreign = new ForeignBlocks();
  /** Where the camera was when it left each of a world's dimensions. */
  readonly #places = new Map<Id, Pose>();
  #data: WorldData | undefined;
  #stream: ChunkStream | undefined;
  #eye: Pose;
  #visitor: Visitor;
  /** From the eye to what it circles or has framed. */
  #pivot: Position | undefined;
  #environment: Environment | undefined;
  #biomesFrom: readonly unknown[] = [];
  #told = { at: -Infinity, isOutdated: true };
  #switches = 0;

  constructor(id: string, info: BuildInfo, reader: Reader, parts: SessionParts) {
    this.id = id;
    this.info = info;
    this.#reader = reader;
    this.#parts = parts;
    const dimension = info.start?.dimension ?? OVERWORLD;
    this.view = createStore<BuildView>({ dimension, weather: 'clear', time: NOON, usesData: true });
    this.#eye = eyeAt(info.start ?? { at: [0, 64, 0], yaw: 0, pitch: 0 });
    this.#visitor = new Visitor(this.#eye);
    if (info.size) this.setOrbiting(true);
  }

  get controls(): PlayerControls {
    return this.orbit.get() ?? this.#visitor;
  }

  get eye(): Pose {
    return this.#eye;
  }

  get busy(): boolean {
    return (this.#stream?.busy ?? true) || this.#told.isOutdated;
  }

  setOrbiting(isOrbiting: boolean): void {
    if (!isOrbiting) {
      this.flyTo(this.#eye);
      return;
    }
    const { fov, aspect } = this.#parts.lens();
    const viewpoint = this.info.size ? framing(this.info.size, fov, aspect) : pivotAhead(this.#eye);
    this.#eye = eyeOf(viewpoint);
    this.#pivot = viewpoint.centre;
    this.orbit.set(new Orbit(viewpoint));
  }

  flyTo(eye: Pose): void {
    this.#eye = eye;
    this.#visitor = new Visitor(eye);
    this.orbit.set(undefined);
  }

  async change({ dimension, ...changes }: Partial<BuildView>): Promise<void> {
    this.view.update((view) => ({ ...view, ...changes }));
    if (dimension === undefined) return;
    const request = ++this.#switches;
    if (!this.info.size && dimension !== this.view.get().dimension) {
      const known = this.#places.get(dimension);
      const placing = known ? undefined : this.#reader.run('placeIn', dimension);
      // So that `idle` waits for it. The caller tells of a failure.
      if (placing) this.#parts.launch(placing.catch(() => {}));
      const place = placing && (await placing);
      if (request !== this.#switches) return;
      this.#places.set(this.view.get().dimension, this.#eye);
      this.flyTo(known ?? (place ? eyeAt(place) : this.#eye));
      this.#stream?.stop();
      this.#stream = undefined;
      this.view.update((view) => ({ ...view, cut: changes.cut }));
    }
    this.view.update((view) => ({ ...view, dimension }));
    this.#told.isOutdated = true;
  }

  useData(data: WorldData | undefined): void {
    this.#data = data;
    this.#told.isOutdated = true;
  }

  blockAt(at: Position): Promise<string> {
    return this.#reader.run('blockAt', { dimension: this.#storedDimension, at });
  }

  async unpainted(pack: string | undefined): ReturnType<ShownBuild['unpainted']> {
    const { usedTextures } = await import('../../authoring/builds/used-textures.ts');
    const [assets, entityAssets, stream] = [this.#parts.assets(), this.#parts.entityAssets(), this.#stream];
    if (!assets || !entityAssets || !stream) return { files: [], total: 0 };
    const { world, entities, blockEntities } = stream;
    const contents = { world, entities, blockEntities, counts: this.#tally.counts, foreign: this.#foreign.looks };
    const used = await usedTextures(contents, assets, entityAssets);
    const files = used.filter(([file]) => !assets.snapshot.copies(file).some((copy) => copy.pack === pack));
    return { files, total: used.length };
  }

  /** For the debug screen. */
  figures(): PlayFigures | undefined {
    return (
      this.#stream && { ...this.#eye, ...figuresAt(this.#stream.world, this.#eye), flying: true, target: undefined }
    );
  }

  /** After a reload. */
  async followPacks(): Promise<void> {
    const assets = this.#parts.assets();
    if (assets) await this.#foreign.follow(this.#tally.foreign, assets);
    this.#told.isOutdated = true;
  }

  close(): void {
    this.#stream?.stop();
    this.#reader.close();
  }

  /** The build in place of the world. */
  frame(played: Frame, now: number): Frame {
    const { biome, cut, weather, time, tick, usesData } = this.view.get();
    const data = usesData ? this.#data : undefined;
    const environment = data?.environment ?? played.environment;
    if (environment !== this.#environment) this.#told.isOutdated = true;
    this.#environment = environment;
    const { size } = this.info;
    const orbit = this.orbit.get();
    this.#eye = (orbit ?? this.#visitor).advance(now);
    const { x, y, z } = this.#eye;
    const viewDistance = Math.max(played.viewDistance, size ? viewDistanceFor(size, this.#eye) : 0);

    const { hasSkylight } = environment?.dimensions[this.#type] ?? PLAIN_OVERWORLD;
    const settings = { dimension: this.#storedDimension, hasSkylight, cut, seeThrough: this.#foreign.seeThrough };
    const stream = this.#stream ?? this.#start(settings);
    stream.configure(settings);
    stream.follow(x, z, viewDistance);
    this.#followBiomes(stream, biome);
    this.#tell(stream, now);

    const { world, entities, blockEntities } = stream;
    const pivot = orbit && this.#pivot;
    const extraRange = pivot && Math.hypot(x - pivot[0], y - pivot[1], z - pivot[2]);
    return {
      ...played,
      hands: undefined,
      body: undefined,
      target: undefined,
      effects: undefined,
      submergedTicks: undefined,
      day: 0,
      world,
      entities,
      blockEntities,
      environment,
      viewDistance,
      foreign: this.#foreign.looks,
      registries: data?.registries ?? played.registries,
      // They would drift through a tall build.
      clouds: played.clouds && !size,
      camera: { ...this.#eye, fov: this.#parts.lens().fov },
      extraRange,
      fogSetback: size && extraRange,
      eyeFluid: fluidAround(world, this.#eye),
      dimension: this.#type,
      isFlat: size !== undefined || this.#dimension?.isFlat,
      ...levelsOf(weather),
      dayTime: time,
      tick: tick ?? played.tick,
      partialTick: tick === undefined ? played.partialTick : 0,
    };
  }

  /** A single file has one, whichever sky it is seen under. */
  get #storedDimension(): Id {
    return this.info.size ? OVERWORLD : this.view.get().dimension;
  }

  get #type(): Id {
    return this.#dimension?.type ?? this.view.get().dimension;
  }

  get #dimension(): BuildDimension | undefined {
    return this.info.dimensions.find(({ id }) => id === this.view.get().dimension);
  }

  #start(settings: ChunkSettings): ChunkStream {
    const read = (request: ChunkRequest): Promise<ChunkReply> => this.#read(request);
    this.#stream = new ChunkStream({ read, onFailure: this.#parts.onFailure }, settings, this.info.size);
    return this.#stream;
  }

  /** The lists that a reply's chunks refer to are brought up to date before those enter the world. */
  async #read(request: ChunkRequest): Promise<ChunkReply> {
    const reply = await this.#reader.run('chunks', request);
    this.#tally.add(request.settings.dimension, reply);
    this.#told.isOutdated = true;
    if (this.#stream) this.#followBiomes(this.#stream, this.view.get().biome);
    if (reply.foreign.some(Boolean)) this.#parts.launch(this.followPacks());
    return reply;
  }

  #followBiomes({ world }: ChunkStream, chosen: Id | undefined): void {
    const names = this.#tally.biomes;
    const inputs = [world, this.#environment, chosen, this.#type, names.length];
    if (sameItems(inputs, this.#biomesFrom)) return;
    this.#biomesFrom = inputs;
    const biomes = biomesOf(names, { environment: this.#environment, type: this.#type, chosen });
    // More of them leave the meshes as they are.
    if (jsonEquals(biomes.slice(0, world.biomes.length), world.biomes)) world.biomes = biomes;
    else world.setBiomes(biomes);
  }

  #tell({ busy }: ChunkStream, now: number): void {
    const isDue = busy ? now - this.#told.at > FINDINGS_MS : this.#told.isOutdated || this.findings.get().isReading;
    if (!isDue) return;
    this.#told = { at: now, isOutdated: false };
    const [{ size, dimensions, faults }, tally] = [this.info, this.#tally];
    const { biomes = {}, dimensions: types = {} } = this.#environment ?? {};
    const lacking = [...tally.biomes.filter((id) => id && !biomes[id]), ...(types[this.#type] ? [] : [this.#type])];
    const findings: BuildFindings = {
      dimensions: size
        ? Object.keys(types).filter((id) => id !== 'minecraft:overworld_caves')
        : dimensions.map(({ id }) => id),
      biomes: Object.keys(biomes).sort(),
      span: size ? [0, size[1] - 1] : tally.spans.get(this.#storedDimension),
      unknown: tally
        .unknownBlocks()
        .map(([block, count]) => ({ block, count, hasBlockstate: this.#foreign.has(block) })),
      standIns: Object.keys(types).length > 0 ? lacking : [],
      undrawn: [...tally.undrawn].sort((a, b) => b[1] - a[1]),
      faults: [...faults.map(({ message }) => message), ...(this.#data?.faults ?? []), ...tally.faults],
      dataPacks: this.#data?.packs ?? [],
      isReading: busy,
    };
    if (!jsonEquals(findings, this.findings.get())) this.findings.set(findings);
  }
}
