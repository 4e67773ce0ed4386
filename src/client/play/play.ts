import { stateName } from '../../core/blocks/state-names.ts';
import type { CommandTree } from '../../core/command-tree.ts';
import { TICKS_PER_DAY } from '../../core/day.ts';
import { deferred } from '../../core/deferred.ts';
import type { Id } from '../../core/identifier.ts';
import { levelsOf } from '../../core/weather.ts';
import { MessageHub } from '../../protocol/message-hub.ts';
import {
  type Action,
  type ClientMessage,
  MAX_CHAT_LENGTH,
  MAX_COMMAND_LENGTH,
  type Outcome,
  type Stance,
} from '../../protocol/messages.ts';
import { type Connect, RemoteWorld } from '../../protocol/remote-world.ts';
import type { Camera, Frame } from '../../render/stage.ts';
import type { PlayFigures } from '../../ui/hud/debug-screen.tsx';
import { ClientWorld } from '../../world/client-world.ts';
import type { Movement, PlayerControls } from '../../world/controls.ts';
import { type ChunkOffset, chunkCoordinate, streamedOffsets } from '../../world/coordinates.ts';
import { fluidAround, TICK_MS } from '../../world/physics.ts';
import { type Hit, pickBlock } from '../../world/pick.ts';
import { lookVector } from '../../world/pose.ts';
import { MORNING } from '../../world/terrain/spawn.ts';
import { aimedEntity } from './aim-entity.ts';
import { Avatar, type BodyPose } from './avatar.ts';
import { figuresAt } from './figures.ts';
import { type Hand, HeldButtons } from './held-buttons.ts';
import { followInhabitants } from './retimed.ts';

export interface PlayOptions {
  readonly viewDistance: number;
  /** Something that the player should be told, such as that the world cannot be saved. */
  onNotice(text: string): void;
}

/** After a longer gap between frames, the rest of the time is dropped. */
const MAX_TICKS_A_FRAME = 20;

/** The old object if the new one says the same, so that frames can be compared by identity. */
function reused<Value extends object | undefined>(old: Value, next: Value): Value {
  return JSON.stringify(old) === JSON.stringify(next) ? old : next;
}

/** A player in a world: input goes in, and frames come out. */
export class Play implements PlayerControls {
  readonly world = new ClientWorld();
  /** Set in third person: where the camera is, given the eye. */
  detach: ((eye: Camera) => Camera) | undefined;
  /** Gets each command first. One for which it has no outcome goes to the server. */
  divert: ((text: string) => Promise<Outcome | undefined> | undefined) | undefined;
  /** How often the player has struck out. */
  swings = 0;
  /** What the server has said so far. */
  readonly heard = new MessageHub();
  /** For completion, by kind: the ids that resource packs define, of which the server knows nothing. */
  readonly packIds = new Map<string, () => Iterable<Id>>();
  readonly on: MessageHub['on'] = (type, handler) => this.heard.on(type, handler);
  readonly #inhabitants = followInhabitants(this.heard);
  readonly #options: PlayOptions;
  readonly #firstConnection = deferred();
  #remote: RemoteWorld | undefined;
  readonly #avatar: Avatar;
  readonly #buttons = new HeldButtons((hand) => this.#act(hand));
  #wantedDistance = 0;
  /** As wanted, or as far as the server sends. */
  #viewDistance = 0;
  #offsets: readonly ChunkOffset[] = [];
  #clock = { time: MORNING, advancing: false };
  #tick: number | undefined;
  #camera: Camera;
  #body: BodyPose;
  #target: Frame['target'];
  #reported: Stance | undefined;

  constructor(options: PlayOptions) {
    this.#options = options;
    this.#avatar = new Avatar(this.world);
    this.#camera = this.#avatar.camera(0);
    this.#body = this.#avatar.pose(0);
    this.setViewDistance(options.viewDistance);
    this.on('self', () => this.#avatar.disturb());
    this.on('view_limit', () => this.setViewDistance(this.#wantedDistance));
  }

  get connected(): boolean {
    return this.#remote !== undefined;
  }

  get spectating(): boolean {
    return this.heard.states.self.gameMode === 'spectator';
  }

  /** The button that uses an item is held. */
  get isUsing(): boolean {
    return this.#buttons.has('use');
  }

  /** Joins a server, in place of the one before. */
  connect(connect: Connect): void {
    if (this.#remote) {
      this.close();
      this.#reported = undefined;
      for (const { x, z } of [...this.world.chunks()]) this.world.remove(x, z);
      this.heard.clear();
    }
    this.#remote = new RemoteWorld(connect, this.world, {
      onStance: (stance) => {
        this.#avatar.put(stance);
        this.#reported = this.#avatar.stance;
      },
      onTime: (time, advancing) => {
        this.#clock = { time, advancing };
      },
      onBlocks: () => this.#avatar.disturb(),
      onMessage: (message) => this.heard.publish(message),
      onNotice: this.#options.onNotice,
    });
    this.#remote.setViewDistance(this.#viewDistance);
    this.#firstConnection.resolve();
  }

  send(message: ClientMessage): void {
    this.#remote?.send(message);
  }

  /** Every chunk in view is here, no request is under way, and the player is at rest. Only `advance` brings rest. */
  get settled(): boolean {
    if (!this.#remote) return false;
    if (this.#remote.closed) return true;
    if (this.#remote.busy || !this.#avatar.resting) return false;
    const { x, z } = this.#avatar.stance.pose;
    return this.#offsets.every(([dx, dz]) => this.world.chunk(chunkCoordinate(x) + dx, chunkCoordinate(z) + dz));
  }

  /** As of the last frame, and the same object while nothing moves. */
  get body(): BodyPose {
    return this.#body;
  }

  /** Runs the ticks that are due, and says what to draw. */
  advance(nowMs: number): Frame {
    const tick = Math.floor(nowMs / TICK_MS);
    const due = Math.max(0, tick - (this.#tick ?? tick));
    this.#tick = tick;
    for (let count = Math.min(due, MAX_TICKS_A_FRAME); count > 0; count--)
      this.#avatar.tick(this.heard.states.climbable.blocks, this.spectating, this.heard.states.self.riding);
    if (this.#clock.advancing) this.#clock.time += due;
    if (due > 0) this.#report();
    this.#buttons.advance(nowMs);

    const camera = reused(this.#camera, this.#avatar.camera(nowMs / TICK_MS - tick));
    const block = this.#aim(camera)?.block;
    this.#camera = camera;
    this.#body = reused(this.#body, this.#avatar.pose(nowMs / TICK_MS - tick));
    this.#target = reused(this.#target, block && { x: block[0], y: block[1], z: block[2] });
    const seenFrom = this.detach?.(camera) ?? camera;
    return {
      world: this.world,
      ...this.#inhabitants(tick),
      registries: this.heard.states.registries.registries,
      environment: this.heard.states.environment.environment,
      dimension: this.heard.states.dimension.dimension,
      isFlat: this.heard.states.dimension.isFlat,
      ...levelsOf(this.heard.states.weather.weather),
      postEffects: this.heard.states.post_effects.effects,
      camera: seenFrom,
      day: Math.floor(this.#clock.time / TICKS_PER_DAY),
      dayTime: this.#clock.time % TICKS_PER_DAY,
      tick,
      viewDistance: this.#viewDistance,
      eyeFluid: fluidAround(this.world, seenFrom),
      target: this.#target,
    };
  }

  setViewDistance(wanted: number): void {
    const viewDistance = Math.min(wanted, this.heard.states.view_limit.viewDistance);
    this.#wantedDistance = wanted;
    this.#viewDistance = viewDistance;
    this.#offsets = streamedOffsets(viewDistance);
    this.#remote?.setViewDistance(viewDistance);
  }

  /** Resolves once the command's effects have arrived here, and are saved. */
  async command(text: string): Promise<Outcome> {
    if (text.length > MAX_COMMAND_LENGTH) {
      return { ok: false, output: [`A command may be at most ${MAX_COMMAND_LENGTH} characters long`] };
    }
    const diverted = this.divert?.(text);
    return (diverted && (await diverted)) ?? this.request({ kind: 'command', text });
  }

  /** A line typed in the chat: a command if it starts with a slash. */
  chat(text: string): Promise<Outcome> {
    return text.startsWith('/')
      ? this.command(text)
      : this.request({ kind: 'chat', text: text.slice(0, MAX_CHAT_LENGTH) });
  }

  /** `ids` are lists that only the client has, such as `sound`. */
  commandTree(): CommandTree {
    const { tree } = this.heard.states.commands;
    const ids = [...this.packIds].map(([kind, list]) => [kind, [...list()]]);
    return { ...tree, ids: { ...tree.ids, ...Object.fromEntries(ids) } };
  }

  /** Takes the targeted block's item in hand. */
  pick(): void {
    const hit = this.#aim();
    if (hit) void this.request({ kind: 'pick', block: hit.block });
  }

  /** Saves now what would be saved within a second. */
  async save(): Promise<void> {
    await this.request({ kind: 'save' });
  }

  close(): void {
    this.#remote?.close('The world is closed.');
  }

  debug(): PlayFigures {
    const { pose, flying } = this.#avatar.stance;
    const target = this.#target;
    return {
      ...pose,
      flying,
      ...figuresAt(this.world, this.#camera),
      target: target && { ...target, state: stateName(this.world.getState(target.x, target.y, target.z)) },
    };
  }

  move(movement: Movement): void {
    this.#avatar.move(movement);
  }

  look(yaw: number, pitch: number): void {
    this.#avatar.look(yaw, pitch);
  }

  toggleFlying(): void {
    if (this.heard.states.self.gameMode === 'creative') this.#avatar.toggleFlying();
  }

  setBreaking(held: boolean): void {
    if (held) this.swings++;
    this.#buttons.set('break', held);
  }

  setPlacing(held: boolean): void {
    this.#buttons.set('use', held);
  }

  #aim({ x, y, z, yaw, pitch }: Camera = this.#avatar.camera(1)): Hit | undefined {
    return this.spectating ? undefined : pickBlock(this.world, [x, y, z], lookVector(yaw, pitch));
  }

  #act(hand: Hand): void {
    const hit = this.#aim();
    const id = hand === 'use' && aimedEntity(this.heard.entities.values(), this.#avatar.camera(1), hit);
    if (id) void this.request({ kind: 'use_entity', id });
    else if (hand === 'use' && !hit) void this.request({ kind: 'use_item' });
    if (id || !hit) return;
    if (hand === 'break') void this.request({ kind: 'break', block: hit.block });
    else void this.request({ kind: 'use', hit, sneaking: this.#avatar.sneaking });
  }

  /** Resolves once the action's effects have arrived. Never rejects. */
  request(action: Action): Promise<Outcome> {
    if (!this.#remote) return this.#firstConnection.promise.then(() => this.request(action));
    this.#report();
    return this.#remote.request(action);
  }

  #report(): void {
    if (!this.#reported) return;
    const stance = reused(this.#reported, this.#avatar.stance);
    if (stance !== this.#reported) this.#remote?.move(stance);
    this.#reported = stance;
  }
}
