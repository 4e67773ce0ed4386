import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import { screenKind } from '../../assets/gui/screens/screens.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { messageOf } from '../../core/problem.ts';
import { type TextComponent, textComponentFault } from '../../core/text/component.ts';

export interface ScreenOptions {
  readonly title?: TextComponent;
  /** As `/give` takes them: 'stick[custom_name="Rod"] 3'. */
  readonly slots?: Readonly<Record<number, string>>;
}

/** Throws with the cause if the screen is unknown, its title is no text, or it lacks one of the slots. */
export function checkScreen(screen: GameScreen): void {
  const { name, title, slots = {} } = screen;
  if (typeof name !== 'string') throw new TypeError("A screen's name is a string, such as 'generic_9x6'.");
  const { slotCount = 0, check } = screenKind(name);
  check?.(screen);
  const fault = title === undefined ? undefined : textComponentFault(title);
  if (fault) throw new Error(`The title is no text component: ${fault}.`);
  const stray = Object.keys(slots).find((key) => !/^(0|[1-9]\d*)$/.test(key) || Number(key) >= slotCount);
  if (stray === undefined) return;
  throw new Error(`${name} has no slot ${stray}: ${slotCount > 0 ? `it has 0 to ${slotCount - 1}` : 'it has none'}.`);
}

/** What a script or a form asks for. Throws with the cause. */
export function readScreen(name: string, options: ScreenOptions, readStack: (text: string) => ItemStack): GameScreen {
  const example = "such as { title: 'Shop', slots: { 0: 'diamond 3' } }";
  if (!isJsonObject(options as unknown)) throw new TypeError(`A screen's options are an object, ${example}.`);
  const { title, slots = {} } = options;
  if (typeof slots !== 'object' || !slots) throw new TypeError(`slots holds items by their numbers, ${example}.`);
  const stacks = Object.entries(slots).map(([slot, text]) => {
    if (typeof text !== 'string') throw new TypeError(`Slot ${slot} needs an item as /give takes it, ${example}.`);
    try {
      return [slot, readStack(text)];
    } catch (cause) {
      throw new Error(`Slot ${slot}: ${messageOf(cause)}`, { cause });
    }
  });
  const screen = { name, title, slots: Object.fromEntries(stacks) };
  checkScreen(screen);
  return { ...screen, name: screenKind(name).name, title: structuredClone(title) };
}
