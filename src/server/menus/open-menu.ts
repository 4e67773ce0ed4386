import { canStack } from '../../core/item-stack.ts';
import { type Click, type Contents, clicked } from '../../core/menus/clicks.ts';
import { MENUS, type Menu, menuNamed } from '../../core/menus/menus.ts';
import {
  CARRIED_SLOTS,
  type JsonObject,
  type ListedRecipe,
  type MenuState,
  type Slot,
} from '../../protocol/play-state.ts';
import type { Game } from '../game.ts';
import type { Player } from '../player.ts';
import { listConversions } from './conversions.ts';
import { GRID_WIDTHS, listRecipes, resultOf, useUpGrid } from './crafting.ts';
import type { MenuSource } from './source.ts';

/** A screen that a player has open. */
export class OpenMenu {
  readonly id: number;
  readonly source: MenuSource;
  /** Recipes are sent only once the book has been opened. */
  showsRecipes = false;
  readonly #game: Game;
  readonly #player: Player;

  constructor(id: number, source: MenuSource, game: Game, player: Player) {
    this.id = id;
    this.source = source;
    this.#game = game;
    this.#player = player;
  }

  /** The side of the grid that the player crafts in, if it has one. A crafter crafts by itself. */
  get gridWidth(): number | undefined {
    return this.source.blocks ? undefined : GRID_WIDTHS[this.source.name];
  }

  get #menu(): Menu {
    const { name } = this.source;
    return menuNamed(name, this.source.state?.().columns) ?? MENUS[name];
  }

  /** The numbers of the slots that the source holds. */
  #ownSlots(): number[] {
    return this.#menu.slots.flatMap(({ player, isResult }, at) =>
      player === undefined && (!isResult || (this.source.blocks && this.source.name !== 'crafter_3x3')) ? at : [],
    );
  }

  contents(): Contents {
    const { record } = this.#player;
    const own = this.#ownSlots();
    const held = own.map((_, index) => this.source.item(index));
    const width = GRID_WIDTHS[this.source.name];
    const slots = this.#menu.slots.map(({ player }, at): Slot => {
      if (player !== undefined) return record.slots[player];
      return own.includes(at) ? held[own.indexOf(at)] : width ? resultOf(this.#game, held, width) : null;
    });
    return { slots, carried: record.carried ?? null };
  }

  state(): MenuState {
    const { id, source } = this;
    const state = { ...source.state?.(), ...(source.name === 'stonecutter' && this.#cuts()) };
    return { id, name: source.name, title: source.title?.(), state, ...this.contents() };
  }

  /** What a stonecutter could make of its input. */
  #cuts(): JsonObject {
    const cuts = listConversions(this.#game, 'stonecutter', [this.source.item(0)]).filter(({ craftable }) => craftable);
    return { results: cuts.map(({ result }) => ({ ...result })) };
  }

  /** What its recipe book lists. */
  recipes(): ListedRecipe[] {
    if (this.gridWidth) return listRecipes(this.#game, this.#player, this.gridWidth);
    return listConversions(this.#game, this.source.name, this.#player.record.slots.slice(0, CARRIED_SLOTS));
  }

  /** What the source holds now, and would hold after a click. */
  preview(click: Click): [before: Slot[], after: Slot[]] {
    const before = this.contents();
    const [own, after] = [this.#ownSlots(), clicked(this.#menu, before, click)];
    return [own.map((at) => before.slots[at]), own.map((at) => after.slots[at])];
  }

  /** Whether anything moved. Shift crafts for as long as the same thing comes of it. */
  click(click: Click): boolean {
    const [menu, own] = [this.#menu, this.#ownSlots()];
    const isCrafted = menu.slots[click.slot]?.isResult && !own.includes(click.slot) && click.way !== 'clone';
    if (isCrafted && !this.gridWidth) return false;
    const before = this.contents();
    const after = clicked(menu, before, click);
    const changed = [...after.slots.keys()].filter((at) => after.slots[at] !== before.slots[at]);
    let { slots } = this.#player.record;
    for (const at of changed) {
      const { player } = menu.slots[at];
      if (player !== undefined) slots = slots.with(player, after.slots[at]);
      else if (own.includes(at)) this.source.setItem(own.indexOf(at), after.slots[at]);
    }
    this.#player.change({ slots, carried: after.carried ?? undefined });
    const made = before.slots[click.slot];
    if (isCrafted && made && changed.includes(click.slot)) {
      useUpGrid(this.#game, this.#player);
      const next = this.contents().slots[click.slot];
      if (click.way === 'shift' && next && canStack(next, made)) this.click(click);
    }
    return changed.length > 0 || after.carried !== before.carried;
  }
}
