const BUTTONS = 'button, a[href]';
/** For a button whose every press counts, such as a slot. */
const REPEATS = '[data-repeats]';

/**
 * Makes a double click, or a held Enter, one press. What a button does often puts another thing under the pointer or
 * the focus (a confirmation, the next row, the world), so this is judged for the whole page and not by each button.
 */
export function keepPressesSingle(page: Window): void {
  const buttonAt = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(BUTTONS) : null);
  /** The button that the run of clicks began on. */
  let first: Element | null = null;

  function swallow(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function onMouse(event: MouseEvent): void {
    const button = buttonAt(event);
    // `detail` counts the clicks of a run by the system's own double-click time. It is 0 for a key.
    if (event.detail <= 1) {
      if (event.type === 'mousedown') first = button;
    } else if (button !== first || (button && !button.matches(REPEATS))) swallow(event);
  }

  function onKey(event: KeyboardEvent): void {
    if (!event.repeat || event.key !== 'Enter' || !(event.target instanceof Element)) return;
    if (event.target.matches(`:is(${BUTTONS}, input):not(${REPEATS})`)) swallow(event);
  }

  for (const type of ['mousedown', 'click', 'dblclick'] as const)
    page.addEventListener(type, onMouse, { capture: true });
  page.addEventListener('keydown', onKey, { capture: true });
}
