import type { ShownAdvancement } from '../core/advancement-tree.ts';
import type { CommandTree } from '../core/command-tree.ts';
import type { Environment } from '../core/environment.ts';
import type { BossBar, Sidebar, TabList, Vitals } from '../core/hud.ts';
import type { Id } from '../core/identifier.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { Problem } from '../core/problem.ts';
import type { TextComponent } from '../core/text/component.ts';
import type { WeatherKind } from '../core/weather.ts';
import type { Burst } from '../world/burst.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type {
  BlockEntity,
  EntityPatch,
  EntityState,
  GameMode,
  JsonObject,
  ListedRecipe,
  MenuState,
  PlayerModel,
  Registries,
  Slot,
  TitleChange,
  Waypoint,
} from './play-state.ts';
import type { WorldChoices } from './world-storage.ts';

/** Each of these replaces the last of its type. */
export type StateMessage =
  | { readonly type: 'inventory'; readonly slots: readonly Slot[]; readonly selected: number }
  | {
      readonly type: 'self';
      readonly id: string;
      readonly name: string;
      readonly model: PlayerModel;
      readonly gameMode: GameMode;
      /** Its vehicle then decides where it is. */
      readonly riding?: boolean;
    }
  | { readonly type: 'menu'; readonly menu?: MenuState }
  | { readonly type: 'recipes'; readonly recipes: readonly ListedRecipe[] }
  | { readonly type: 'waypoints'; readonly waypoints: readonly Waypoint[] }
  /** To run in this order. */
  | { readonly type: 'post_effects'; readonly effects: readonly Id[] }
  | { readonly type: 'commands'; readonly tree: CommandTree }
  /** What the last load of the data found, whether or not it was taken. */
  | { readonly type: 'data_problems'; readonly problems: readonly Problem[] }
  | { readonly type: 'environment'; readonly environment: Environment }
  /** The one that the player is in. The chunks of the last have been unloaded. */
  | { readonly type: 'dimension'; readonly dimension: Id; readonly isFlat: boolean }
  | { readonly type: 'weather'; readonly weather: WeatherKind }
  | { readonly type: 'registries'; readonly registries: Registries }
  | { readonly type: 'vitals'; readonly vitals: Vitals }
  | { readonly type: 'boss_bars'; readonly bars: readonly BossBar[] }
  | { readonly type: 'sidebar'; readonly sidebar?: Sidebar }
  | { readonly type: 'tab_list'; readonly list: TabList }
  /** The dialogs themselves are among the registries. */
  | { readonly type: 'dialog_tags'; readonly tags: Readonly<Record<Id, readonly Id[]>> }
  | { readonly type: 'advancements'; readonly advancements: readonly ShownAdvancement[] }
  /** The farthest that this server sends chunks. */
  | { readonly type: 'view_limit'; readonly viewDistance: number }
  /** The block tag `minecraft:climbable`. */
  | { readonly type: 'climbable'; readonly blocks: readonly Id[] };

/** Changes to a collection. A player is not among the entities sent to that player. */
export type ChangeMessage = {
  /** The server's tick as it sent this, which the ticks inside are counted against. */
  readonly gameTime?: number;
} & (
  | {
      readonly type: 'entities';
      readonly changed: readonly EntityState[];
      /** The hub's listeners get these among `changed`, whole. */
      readonly patches?: readonly EntityPatch[];
      readonly removed: readonly string[];
    }
  | { readonly type: 'block_entities'; readonly changed: readonly BlockEntity[]; readonly removed: readonly Vec3[] }
);

export type EventMessage =
  /** A player's doing. `state` is the name of what was broken, or else of what is there now. */
  | {
      readonly type: 'block_event';
      readonly event: 'break' | 'place' | 'use';
      readonly block: Vec3;
      readonly state: string;
    }
  | {
      readonly type: 'sound';
      readonly sound: Id;
      /** Such as `master` or `block`. */
      readonly source: string;
      readonly position: Vec3;
      readonly volume: number;
      readonly pitch: number;
    }
  /** Stops those that match all that is given. */
  | { readonly type: 'stop_sound'; readonly sound?: Id; readonly source?: string }
  | ({ readonly type: 'particles' } & Burst)
  | { readonly type: 'chat'; readonly text: TextComponent }
  | { readonly type: 'title'; readonly change: TitleChange }
  /** To open, with that screen's state. */
  | { readonly type: 'screen'; readonly name: 'book' | 'map' | 'sign' | 'hanging_sign'; readonly state: JsonObject }
  /** A skin that was dropped on the page comes off. */
  | { readonly type: 'default_skin' }
  /** To show in place of any other, as a data pack writes it. Without one, the open dialog closes. */
  | { readonly type: 'dialog'; readonly dialog?: JsonObject }
  | {
      readonly type: 'advancement';
      readonly id: Id;
      readonly title: TextComponent;
      readonly frame: 'task' | 'goal' | 'challenge';
      readonly icon: ItemStack;
    }
  | ({ readonly type: 'world_choices' } & WorldChoices)
  /** The world did not open, and the server will say no more. */
  | { readonly type: 'not_opened'; readonly cause: string }
  /** The server has changed, or is about to: all that it said before no longer holds. Made by the client. */
  | { readonly type: 'left' };

export type PlayMessage = StateMessage | ChangeMessage | EventMessage;
