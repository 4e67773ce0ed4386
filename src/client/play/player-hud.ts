import type { HudState, LocatorMark, Overlays } from '../../assets/gui/hud/state.ts';
import { styledName } from '../../assets/gui/tooltips/item-tooltip.ts';
import { addedBy } from '../../core/attributes.ts';
import { clamp01, TICKS_PER_DAY } from '../../core/day.ts';
import type { Vitals } from '../../core/hud.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { componentIn, type ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import type { TextComponent } from '../../core/text/component.ts';
import { type Equipment, equipmentOf } from '../../protocol/play-state.ts';
import type { Frame } from '../../render/stage.ts';
import type { Hotbar } from '../../ui/hotbar.ts';
import { TICK_MS } from '../../world/physics.ts';
import type { Play } from './play.ts';

export interface HudInputs {
  readonly hotbar: Hotbar;
  readonly marks: readonly LocatorMark[];
  readonly isJumping: boolean;
  readonly nameOf?: (stack: ItemStack) => TextComponent;
}

/** For so long after it changes, experience shows in place of the locator bar. */
const EXPERIENCE_TICKS = 100;
/** In swings a second. */
const BARE_ATTACK_SPEED = 4;
const NOON = 6000;

function wornOverlays(equipment: Equipment): Id[] {
  return Object.entries(equipment).flatMap(([slot, stack]) => {
    const worn = componentIn(stack, 'minecraft:equippable');
    if (!isJsonObject(worn) || worn.slot !== slot || typeof worn.camera_overlay !== 'string') return [];
    return parseId(worn.camera_overlay) ?? [];
  });
}

function brightnessAt({ world, camera: { x, y, z }, dayTime }: Frame): number {
  const light = world.getLight(Math.floor(x), Math.floor(y), Math.floor(z));
  const day = clamp01(2 * Math.cos((2 * Math.PI * (dayTime - NOON)) / TICKS_PER_DAY) + 1);
  const level = Math.max(light & 15, (light >> 4) - Math.floor(11 * (1 - day)));
  return level / (60 - 3 * level);
}

/** It rises for half a second, and then sinks towards 0.8. */
const jumpCharge = (ticks: number): number => (ticks < 10 ? ticks / 10 : 0.8 + 0.2 / (ticks - 9));

/** The part of the HUD that follows from the player, and from when things happened to it. */
export class PlayerHud {
  readonly #play: Play;
  /** Unset until a server has told them. */
  #vitals: Vitals | undefined;
  #hurt: HudState['hurt'];
  #experienceAt = -Infinity;
  /** For each condition: its value, and since when it has had it. */
  readonly #spells = new Map<string, { readonly value: unknown; readonly since: number }>();

  constructor(play: Play) {
    this.#play = play;
    play.on('vitals', ({ vitals }) => {
      const [before, now] = [this.#vitals, performance.now()];
      this.#vitals = play.heard.states.self.id ? vitals : undefined;
      if (!before || !this.#vitals) return;
      if (Math.ceil(vitals.health) !== Math.ceil(before.health)) this.#hurt = { from: before.health, since: now };
      if (vitals.level !== before.level || vitals.progress !== before.progress) this.#experienceAt = now;
    });
  }

  stateAt(frame: Frame, now: number, { hotbar, marks, isJumping, nameOf }: HudInputs): HudState {
    const { self, inventory, vitals: told, waypoints } = this.#play.heard.states;
    const { vitals } = told;
    const held = hotbar.slots[hotbar.selected];
    const equipment = equipmentOf(inventory.slots, inventory.selected);
    const heldSince = this.#since('held', `${hotbar.selected} ${held?.id}`, now);
    const ticksSince = (time: number): number => Math.max(0, Math.floor((now - time) / TICK_MS));
    const isMortal = self.gameMode === 'survival' || self.gameMode === 'adventure';

    const swungAt = Math.max(heldSince, this.#since('swings', this.#play.swings, now));
    const speed = BARE_ATTACK_SPEED + (held ? addedBy(held, 'mainhand', 'attack_speed') : 0);
    const charge = clamp01((ticksSince(swungAt) * speed) / 20);
    const jumpTicks = ticksSince(this.#since('jump', isJumping, now));
    // The spawn is always a waypoint here, so by itself it does not take the place of another bar.
    const hasWaypoints = waypoints.waypoints.length > (isMortal || vitals.mount?.jumps ? 1 : 0);
    const locates = hasWaypoints && !(isMortal && ticksSince(this.#experienceAt) < EXPERIENCE_TICKS);
    const jumps = vitals.mount?.jumps && (isJumping || !hasWaypoints);
    return {
      gameMode: self.gameMode,
      thirdPerson: this.#play.detach !== undefined,
      vitals,
      hurt: this.#hurt,
      hotbar: { ...hotbar, offhand: equipment.offhand },
      itemName: held && nameOf && { text: styledName(held, nameOf(held)), since: heldSince },
      attack: isMortal ? { charge } : undefined,
      jump: jumps ? { charge: isJumping ? jumpCharge(jumpTicks) : 0 } : undefined,
      locator: locates ? marks : undefined,
      bossBars: this.#play.heard.states.boss_bars.bars,
      sidebar: this.#play.heard.states.sidebar.sidebar,
      overlays: this.#overlays(frame, now, equipment),
    };
  }

  #overlays(frame: Frame, now: number, equipment: Equipment): Overlays {
    const { yaw, pitch } = frame.camera;
    const hasSpyglass = [equipment.mainhand, equipment.offhand].some((stack) => stack?.id === 'minecraft:spyglass');
    const scopes = hasSpyglass && this.#play.isUsing && !this.#play.detach;
    const since = this.#since('spyglass', scopes, now);
    return {
      water: frame.eyeFluid === 'water' ? { yaw, pitch } : undefined,
      brightness: brightnessAt(frame),
      spyglass: scopes ? { since } : undefined,
      worn: wornOverlays(equipment),
    };
  }

  #since(name: string, value: unknown, now: number): number {
    const known = this.#spells.get(name);
    if (known && known.value === value) return known.since;
    this.#spells.set(name, { value, since: now });
    return now;
  }
}
