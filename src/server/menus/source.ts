import type { MenuName } from '../../core/menus/menus.ts';
import { isTextComponent, type TextComponent } from '../../core/text/component.ts';
import type { NbtCompound } from '../../formats/nbt/nbt.ts';
import type { JsonObject, Slot } from '../../protocol/play-state.ts';
import type { Dimension } from '../../world/dimensions.ts';
import { plainJson } from '../nbt/for-client.ts';
import type { Player } from '../player.ts';

/** What a menu was opened on. Its own slots are counted in the menu's order. */
export interface MenuSource {
  readonly name: MenuName;
  /** The blocks whose data holds its items, as 'x,y,z', and where they are. */
  readonly blocks?: readonly string[];
  readonly dimension?: Dimension;
  /** False once it is gone, or out of reach. */
  isThere(): boolean;
  item(index: number): Slot;
  setItem(index: number, stack: Slot): void;
  /** Whenever its items, title or state change, so does one of these. The player's own need no mention. */
  inputs(): readonly unknown[];
  title?(): TextComponent | undefined;
  state?(): JsonObject;
  /** Called as a player opens it, and as the last one leaves. */
  setOpen?(isOpen: boolean): void;
}

/** A bench keeps nothing: what lies on it is the player's, and goes back as it closes. */
export function bench(name: MenuName, player: Player): MenuSource {
  return {
    name,
    isThere: () => true,
    inputs: () => [],
    item: (index) => player.record.grid[index],
    setItem: (index, stack) => player.change({ grid: player.record.grid.with(index, stack) }),
  };
}

export function customName(data: NbtCompound | undefined): TextComponent | undefined {
  const tag = data?.get('CustomName');
  const name: unknown = tag === undefined ? undefined : plainJson(tag);
  return isTextComponent(name) ? name : undefined;
}
