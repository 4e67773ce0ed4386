import { AIR, type StateId } from '../../core/blocks/registry.ts';
import type { Steps } from '../../reload/main-executor.ts';
import type { TaskRunner } from '../../reload/tasks.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { sectionKey, type Vec3 } from '../../world/coordinates.ts';
import type { Frame } from '../frame.ts';
import { DEFAULT_SETTINGS, type MeshSettings } from '../mesh/job.ts';
import type { MeshData } from '../mesh/mesh-builder.ts';
import { CLOSED, OPEN, type Passages } from '../mesh/passages.ts';
import type { Looks } from './looks.ts';
import { type Focus, isInFocus, MeshQueue, type MeshReply, remoteness } from './mesh-queue.ts';
import { walkInSight } from './sight.ts';

/** In chunks. Only a framed build is seen from further, and a walk through all the air round it would take too long. */
const FURTHEST_WALK = 32;
/** They keep the workers busy while the main thread waits for the GPU. */
const JOBS_AHEAD = 24;

interface Disposable {
  dispose(): void;
}

export interface LevelTools<Mesh> {
  readonly runner: TaskRunner;
  /** `origin` is the section's lowest corner, in blocks. */
  upload(origin: Vec3, data: MeshData): Mesh;
  /** The mesh is still right with the looks that were just adopted, so it is to draw from their atlas. */
  carryOver(mesh: Mesh): void;
}

interface Meshed<Mesh> {
  readonly position: Vec3;
  readonly states: readonly StateId[];
  readonly passages: Passages;
  /** Undefined if it has no faces. */
  readonly mesh: Mesh | undefined;
  /** It was made with looks that differ from the present ones. */
  isStale?: boolean;
}

/** Keeps a mesh for each section of a world. An outdated mesh is drawn until its successor arrives. */
export class Level<Mesh extends Disposable> {
  readonly #world: ClientWorld;
  readonly #tools: LevelTools<Mesh>;
  readonly #queue: MeshQueue;
  readonly #sections = new Map<number, Meshed<Mesh>>();
  readonly #unsubscribe: () => void;
  #looks: Looks | undefined;
  #focus: Focus | undefined;
  #settings = DEFAULT_SETTINGS;
  #inSight: Mesh[] | undefined;

  constructor(world: ClientWorld, looks: Looks | undefined, tools: LevelTools<Mesh>) {
    this.#world = world;
    this.#looks = looks;
    this.#tools = tools;
    // Workers need not wait for the next frame, which may be far off on a software renderer.
    this.#queue = new MeshQueue(world, tools.runner, () => this.#dispatch());
    this.#unsubscribe = world.subscribe({
      sectionChanged: (x, y, z, edited) => {
        if (world.mayHaveFaces(x, y, z)) this.#queue.request(sectionKey(x, y, z), [x, y, z], edited);
        else this.#forget(sectionKey(x, y, z));
      },
      chunkUnloaded: (x, z) => {
        for (let y = world.lowest; y <= world.highest; y++) this.#forget(sectionKey(x, y, z));
      },
    });
  }

  /** Sections in view distance that wait for a mesh. */
  get pending(): number {
    let count = 0;
    for (const { position } of this.#queue.requests()) if (this.#isInView(position)) count++;
    return count;
  }

  meshes(): Mesh[] {
    return [...this.#sections.values()].flatMap(({ mesh }) => mesh ?? []);
  }

  focusOn(section: Vec3, viewDistance: number): void {
    const old = this.#focus;
    if (old?.viewDistance === viewDistance && old.section.every((value, axis) => value === section[axis])) return;
    this.#focus = { section, viewDistance };
    this.#inSight = undefined;
  }

  /** Meshes with `settings` from now on. A change outdates every mesh. */
  configure(settings: MeshSettings): void {
    const old = this.#settings;
    this.#settings = settings;
    if (old.isEvenlyLit !== settings.isEvenlyLit || old.biomeBlend !== settings.biomeBlend) this.#outdate(() => true);
  }

  /** Meshes again where a block has another custom name, if a connected-texture rule asks for those. */
  followNames(blockEntities: Frame['blockEntities']): void {
    const before = this.#queue.names;
    this.#queue.names = this.#looks?.assets.retexturing?.namesOf(blockEntities, before) ?? before;
    if (this.#queue.names === before) return;
    const renamed = new Set(
      this.#queue.names.changedSince(before).map((at) => `${at.split(',').map((each) => +each >> 4)}`),
    );
    this.#outdate((_, position) => renamed.has(`${position}`));
  }

  /** Uploads finished meshes and sends out work: one step of each at least, and more while the budget lasts. */
  update(budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    let isBusy: boolean;
    do {
      const replies = this.#queue.take();
      for (const reply of replies ?? []) this.#accept(reply);
      isBusy = this.#dispatch() || replies !== undefined;
    } while (isBusy && performance.now() < deadline);
  }

  /** The meshes that the ground does not hide from the focus, nearest first. */
  inSight(): readonly Mesh[] {
    if (this.#inSight) return this.#inSight;
    if (this.#focus && this.#focus.viewDistance > FURTHEST_WALK) {
      this.#inSight = this.#allInView(this.#focus);
      return this.#inSight;
    }
    const meshes: Mesh[] = [];
    if (this.#focus) {
      const visit = (x: number, y: number, z: number): Passages => {
        const states = this.#world.section(x, y, z)?.states;
        if (states === undefined) return OPEN;
        const section = this.#sections.get(sectionKey(x, y, z));
        if (section?.mesh) meshes.push(section.mesh);
        return section?.passages ?? (states === AIR || this.#world.mayHaveFaces(x, y, z) ? OPEN : CLOSED);
      };
      walkInSight(this.#focus.section, this.#focus.viewDistance, visit, this.#world);
    }
    this.#inSight = meshes;
    return meshes;
  }

  /** Bakes, a state at a time, what `adopt` will compare, so that the commit is quick. */
  *warmUp(looks: Looks): Steps<void> {
    if (this.#looks && hasNewAtlas(looks, this.#looks)) return;
    for (const state of new Set(this.#users().flatMap(({ states }) => states))) {
      looks.of(state);
      yield;
    }
  }

  /**
   * If `looks` would outdate every mesh: a level that starts now on the successors of those that are `drawn`, and
   * uploads none until `update`.
   */
  successor(looks: Looks, drawn: ReadonlySet<Mesh> = new Set()): Level<Mesh> | undefined {
    if (this.#looks && !hasNewAtlas(looks, this.#looks)) return undefined;
    const next = new Level(this.#world, looks, this.#tools);
    next.#focus = this.#focus;
    next.#settings = this.#settings;
    next.#queue.names = this.#queue.names;
    const shown = [...this.#sections].filter(([, { mesh }]) => mesh && drawn.has(mesh));
    if (shown.length > 0) next.#queue.limitTo(new Set(shown.map(([key]) => key)));
    return next;
  }

  /** Hands out the nearest sections, a job at a time. */
  *sendOut(): Steps<void> {
    while (this.#dispatch(JOBS_AHEAD)) yield;
  }

  /** Ends `earlier`, and draws its meshes until their successors arrive. Returns how many sections that outdates. */
  succeed(earlier: Level<Mesh>): number {
    const outdated = new Set(earlier.#users().map(({ position }) => sectionKey(...position)));
    for (const [key, section] of earlier.#sections) {
      if (!earlier.#isInView(section.position)) continue;
      this.#sections.set(key, { ...section, isStale: true });
      earlier.#sections.delete(key);
    }
    earlier.dispose();
    this.#queue.limitTo();
    return outdated.size;
  }

  /** Meshes with `looks` from now on. Returns how many sections that outdates. */
  adopt(looks: Looks): number {
    const earlier = this.#looks;
    this.#looks = looks;
    if (!earlier) return 0;
    const isNewAtlas = hasNewAtlas(looks, earlier);
    const verdicts = new Map<StateId, boolean>();
    const isChanged = (state: StateId): boolean => {
      if (!verdicts.has(state)) verdicts.set(state, !looks.isUnchanged(state, earlier, this.#world.biomes));
      return verdicts.get(state) === true;
    };
    const isOutdated = (states: readonly StateId[]): boolean => isNewAtlas || states.some(isChanged);
    for (const section of this.#sections.values()) {
      section.isStale ||= isOutdated(section.states);
      if (section.mesh && !section.isStale) this.#tools.carryOver(section.mesh);
    }
    return this.#outdate(isOutdated);
  }

  dispose(): void {
    this.#unsubscribe();
    for (const key of this.#sections.keys()) this.#forget(key);
    for (const { key } of this.#queue.requests()) this.#queue.cancel(key);
  }

  #allInView(focus: Focus): Mesh[] {
    return [...this.#sections.values()]
      .filter(({ position }) => this.#isInView(position))
      .sort((a, b) => remoteness(a.position, focus) - remoteness(b.position, focus))
      .flatMap(({ mesh }) => mesh ?? []);
  }

  /** Asks again for the sections whose states pass the test, and counts them. */
  #outdate(isOutdated: (states: readonly StateId[], position: Vec3) => boolean): number {
    const outdated = new Set<number>();
    for (const { position, states } of this.#users()) {
      if (!isOutdated(states, position)) continue;
      const key = sectionKey(...position);
      outdated.add(key);
      // Out of view it would wait for ever, and keep its atlas alive.
      if (!this.#isInView(position)) this.#forget(key);
      this.#queue.request(key, position, false);
    }
    return outdated.size;
  }

  /** Meshes that exist and meshes that are being made, with the states that they show. */
  #users(): Pick<Meshed<Mesh>, 'position' | 'states'>[] {
    const sent = [...this.#queue.requests()].flatMap(({ position, states }) => (states ? { position, states } : []));
    return [...this.#sections.values(), ...sent];
  }

  #isInView(position: Vec3): boolean {
    return !this.#focus || isInFocus(position, this.#focus);
  }

  #dispatch(mostJobs?: number): boolean {
    if (!this.#looks || !this.#focus) return false;
    return this.#queue.dispatch(this.#looks, this.#focus, this.#settings, mostJobs);
  }

  #accept({ request: { key, position, states = [] }, mesh: data, passages }: MeshReply): void {
    const [x, y, z] = position;
    const mesh = data.layers.length > 0 ? this.#tools.upload([x * 16, y * 16, z * 16], data) : undefined;
    this.#forget(key);
    this.#sections.set(key, { position, states, passages, mesh });
  }

  #forget(key: number): void {
    this.#queue.cancel(key);
    this.#sections.get(key)?.mesh?.dispose();
    this.#sections.delete(key);
    this.#inSight = undefined;
  }
}

/** Then every mesh is outdated, and no look has to be compared. */
function hasNewAtlas(looks: Looks, earlier: Looks): boolean {
  return looks.assets.atlas.layout.lineage !== earlier.assets.atlas.layout.lineage;
}
