import { OVERWORLD } from '../core/environment.ts';
import { UNHARMED } from '../core/hud.ts';
import { MAX_VIEW_DISTANCE, type MessageOf, type ServerMessage } from './messages.ts';
import type { StateMessage } from './play-messages.ts';
import { type BlockEntity, type EntityState, INVENTORY_SLOTS } from './play-state.ts';

type States = { [Message in StateMessage as Message['type']]: Message };
type Handler = (message: ServerMessage) => void;

/** What holds before a server has spoken. */
const BLANK: States = {
  inventory: { type: 'inventory', slots: Array(INVENTORY_SLOTS).fill(null), selected: 0 },
  self: { type: 'self', id: '', name: '', model: 'wide', gameMode: 'creative' },
  menu: { type: 'menu' },
  recipes: { type: 'recipes', recipes: [] },
  waypoints: { type: 'waypoints', waypoints: [] },
  post_effects: { type: 'post_effects', effects: [] },
  commands: { type: 'commands', tree: { nodes: [{ next: [], ends: false }], ids: {} } },
  data_problems: { type: 'data_problems', problems: [] },
  environment: { type: 'environment', environment: { biomes: {}, dimensions: {} } },
  dimension: { type: 'dimension', dimension: OVERWORLD, isFlat: false },
  weather: { type: 'weather', weather: 'clear' },
  registries: { type: 'registries', registries: {} },
  vitals: { type: 'vitals', vitals: UNHARMED },
  boss_bars: { type: 'boss_bars', bars: [] },
  sidebar: { type: 'sidebar' },
  tab_list: { type: 'tab_list', list: { players: [] } },
  dialog_tags: { type: 'dialog_tags', tags: {} },
  advancements: { type: 'advancements', advancements: [] },
  view_limit: { type: 'view_limit', viewDistance: MAX_VIEW_DISTANCE },
  climbable: { type: 'climbable', blocks: [] },
};

/** Keeps what a server has said, and passes its messages on to those who listen. */
export class MessageHub {
  readonly entities = new Map<string, EntityState>();
  /** By 'x,y,z'. */
  readonly blockEntities = new Map<string, BlockEntity>();
  readonly #handlers = new Set<Handler>();
  #states = BLANK;

  get states(): Readonly<States> {
    return this.#states;
  }

  /** The handler is told the present state at once, if the type has one. Returns what stops it. */
  on<Type extends ServerMessage['type']>(type: Type, handle: (message: MessageOf<Type>) => void): () => void {
    const isWanted = (message: ServerMessage): message is MessageOf<Type> => message.type === type;
    const handler: Handler = (message) => isWanted(message) && handle(message);
    this.#handlers.add(handler);
    for (const message of Object.values(this.#states)) handler(message);
    handler({ type: 'entities', changed: [...this.entities.values()], removed: [] });
    handler({ type: 'block_entities', changed: [...this.blockEntities.values()], removed: [] });
    return () => this.#handlers.delete(handler);
  }

  publish(heard: ServerMessage): void {
    const message = heard.type === 'entities' ? this.#patched(heard) : heard;
    if (message.type in BLANK) this.#states = { ...this.#states, [message.type]: message };
    if (message.type === 'entities') {
      for (const id of message.removed) this.entities.delete(id);
      for (const entity of message.changed) this.entities.set(entity.id, entity);
    } else if (message.type === 'block_entities') {
      for (const block of message.removed) this.blockEntities.delete(block.join());
      for (const entity of message.changed) this.blockEntities.set(entity.block.join(), entity);
    }
    for (const handler of this.#handlers) handler(message);
  }

  #patched({ patches = [], ...message }: MessageOf<'entities'>): MessageOf<'entities'> {
    const patched = patches.flatMap((patch) => {
      const known = this.entities.get(patch.id);
      return known ? { ...known, ...patch, data: patch.data ? { ...known.data, ...patch.data } : known.data } : [];
    });
    return { ...message, changed: [...message.changed, ...patched] };
  }

  /** Takes back all that was said, in messages that listeners need not tell from a server's. */
  clear(): void {
    const blocks = [...this.blockEntities.values()].map(({ block }) => block);
    this.publish({ type: 'entities', changed: [], removed: [...this.entities.keys()] });
    this.publish({ type: 'block_entities', changed: [], removed: blocks });
    for (const message of Object.values(BLANK)) this.publish(message);
    this.publish({ type: 'left' });
  }
}
