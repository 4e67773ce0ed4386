import type { StateId } from '../../core/blocks/registry.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { SurroundingsError } from '../../core/problem.ts';
import type { TaskRunner } from '../../reload/tasks.ts';
import type { ClientWorld } from '../../world/client-world.ts';
import { isInView, type Vec3 } from '../../world/coordinates.ts';
import { copyNeighbourhood } from '../../world/neighbourhood.ts';
import type { MeshJob, MeshSettings } from '../mesh/job.ts';
import type { MeshedSection } from '../mesh/mesh-section.ts';
import type { meshTasks } from '../mesh/tasks.ts';
import type { Looks } from './looks.ts';

/** Where the eye is, in sections, and how far it sees. */
export interface Focus {
  readonly section: Vec3;
  readonly viewDistance: number;
}

/** A wish for one section's mesh. A newer wish for the section makes it stale. */
export interface MeshRequest {
  readonly key: number;
  /** In sections. */
  readonly position: Vec3;
  /** The player is waiting to see an edit. */
  readonly urgent: boolean;
  failures: number;
  /** The states that the section held, once it is sent. */
  states?: readonly StateId[];
}

export interface MeshReply extends MeshedSection {
  readonly request: MeshRequest;
}

const TASK: keyof typeof meshTasks = 'meshSections';
/** Enough that an edit at a corner shows in all its sections at once. */
const SECTIONS_PER_JOB = 8;
const JOBS_IN_FLIGHT = 4;
const MOST_FAILURES = 3;

export function isInFocus([x, , z]: Vec3, { section, viewDistance }: Focus): boolean {
  return isInView(x - section[0], z - section[2], viewDistance);
}

/** The square of a section's distance. */
export function remoteness([x, y, z]: Vec3, { section }: Focus): number {
  return (x - section[0]) ** 2 + (y - section[1]) ** 2 + (z - section[2]) ** 2;
}

/** Takes sections from a wish to a finished mesh, nearest first. Knows nothing of WebGL. */
export class MeshQueue {
  /** The custom names that rules ask about, by 'x,y,z'. */
  names = LayeredMap.of<string>();
  readonly #world: ClientWorld;
  readonly #runner: TaskRunner;
  readonly #onReply: () => void;
  /** The newest request of each section that has not been answered and taken. */
  readonly #open = new Map<number, MeshRequest>();
  readonly #replies: MeshReply[][] = [];
  /** Unsent requests in view, the next one last. Undefined when it has to be sorted again. */
  #line: MeshRequest[] | undefined;
  #lineFocus: Focus | undefined;
  #only: ReadonlySet<number> | undefined;
  #jobsInFlight = 0;

  constructor(world: ClientWorld, runner: TaskRunner, onReply: () => void) {
    this.#world = world;
    this.#runner = runner;
    this.#onReply = onReply;
  }

  request(key: number, position: Vec3, urgent: boolean): void {
    this.#open.set(key, { key, position, urgent, failures: 0 });
    this.#line = undefined;
  }

  cancel(key: number): void {
    if (this.#open.delete(key)) this.#line = undefined;
  }

  /** The sections with other keys wait, until this is called without any. */
  limitTo(keys?: ReadonlySet<number>): void {
    this.#only = keys;
    this.#line = undefined;
  }

  requests(): IterableIterator<MeshRequest> {
    return this.#open.values();
  }

  /** Sends one job, if there is work and room for it. */
  dispatch(looks: Looks, focus: Focus, settings: MeshSettings, mostJobs = JOBS_IN_FLIGHT): boolean {
    if (this.#jobsInFlight >= mostJobs) return false;
    const requests = this.#lineFor(focus).splice(-SECTIONS_PER_JOB).reverse();
    if (requests.length === 0) return false;
    const job = this.#jobOf(requests, looks, settings);
    const transfer = job.sections.flatMap(({ states, light }) => [states.buffer, light.buffer] as ArrayBuffer[]);
    this.#jobsInFlight++;
    this.#runner
      .run(TASK, job, { transfer })
      .then(
        (meshed) =>
          this.#replies.push((meshed as MeshedSection[]).map((each, at) => ({ ...each, request: requests[at] }))),
        (error: unknown) => this.#retry(requests, error),
      )
      .finally(() => {
        this.#jobsInFlight--;
        this.#onReply();
      });
    return true;
  }

  /** The replies of the oldest finished job, without the stale ones. */
  take(): MeshReply[] | undefined {
    const replies = this.#replies.shift()?.filter(({ request }) => this.#isCurrent(request));
    for (const { request } of replies ?? []) this.#open.delete(request.key);
    return replies;
  }

  #isCurrent(request: MeshRequest): boolean {
    return this.#open.get(request.key) === request;
  }

  #lineFor(focus: Focus): MeshRequest[] {
    if (!this.#line || this.#lineFocus !== focus) {
      const rank = ({ position, urgent }: MeshRequest): number => remoteness(position, focus) + (urgent ? 0 : 1e6);
      this.#lineFocus = focus;
      this.#line = [...this.#open.values()]
        .filter(({ key, states, position }) => !states && isInFocus(position, focus) && (this.#only?.has(key) ?? true))
        .sort((a, b) => rank(b) - rank(a));
    }
    return this.#line;
  }

  #jobOf(requests: readonly MeshRequest[], looks: Looks, settings: MeshSettings): MeshJob {
    const used = new Set<StateId>();
    const sections = requests.map((request) => {
      const [x, y, z] = request.position;
      request.states = distinctStates(this.#world.section(x, y, z)?.states ?? 0);
      for (const state of request.states) used.add(state);
      return { ...copyNeighbourhood(this.#world, x, y, z), origin: [x * 16, y * 16, z * 16] as const };
    });
    const jobLooks = new Map([...used].map((state) => [state, looks.of(state)]));
    const extras = [...jobLooks.values()].flatMap((look) => look.extras ?? []);
    const around = {
      biomes: this.#world.biomes,
      names: this.names,
      bakedOf: (state: StateId) => looks.of(state).baked,
    };
    return {
      ...settings,
      outlook: extras.length > 0 ? looks.assets.retexturing?.outlookOf(extras, looks, sections, around) : undefined,
      resourceFormat: looks.assets.resourceFormat,
      sections,
      looks: jobLooks,
      biomeColors: looks.biomeColors(this.#world.biomes),
    };
  }

  #retry(requests: readonly MeshRequest[], error: unknown): void {
    let isAbandoned = false;
    for (const request of requests.filter((each) => this.#isCurrent(each))) {
      request.states = undefined;
      if (error instanceof SurroundingsError && ++request.failures < MOST_FAILURES) continue;
      this.#open.delete(request.key);
      isAbandoned = true;
    }
    this.#line = undefined;
    if (isAbandoned) console.error('Some sections could not be meshed, and keep their last mesh.', error);
  }
}

function distinctStates(states: Uint16Array | StateId): StateId[] {
  if (typeof states === 'number') return [states];
  const found = new Set([states[0]]);
  for (let at = 1; at < states.length; at++) if (states[at] !== states[at - 1]) found.add(states[at]);
  return [...found];
}
