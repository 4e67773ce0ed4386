/** What stands in a list, and can hold the focus without acting on a key. */
const ROWS = 'li, .row';

/**
 * When the focused control is removed, the focus goes to the row that took its row's place, or else to what held it.
 * Never to a button: a second Enter would delete the next row too. Returns what stops it.
 */
export function keepFocusIn(dialog: HTMLElement): () => void {
  /** The focused element and its ancestors, each with its place among its siblings. */
  let trail: { readonly element: Element; readonly index: number }[] = [];

  function remember(): void {
    trail = [];
    for (let element = document.activeElement; element?.parentElement; element = element.parentElement) {
      trail.push({ element, index: [...element.parentElement.children].indexOf(element) });
    }
  }

  function restore(): void {
    const kept = trail.findIndex(({ element }) => element.isConnected);
    if (kept <= 0 || document.activeElement !== document.body) return;
    const [gone, { element: holder }] = [trail[kept - 1], trail[kept]];
    const neighbour = holder.children[gone.index] ?? holder.lastElementChild;
    const heir = gone.element.matches(ROWS) && neighbour?.matches(ROWS) ? neighbour : holder;
    const target = heir instanceof HTMLElement && dialog.contains(heir) ? heir : dialog;
    if (!target.hasAttribute('tabindex')) target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  const removals = new MutationObserver(restore);
  removals.observe(document.body, { childList: true, subtree: true });
  document.addEventListener('focusin', remember);
  remember();
  return () => {
    removals.disconnect();
    document.removeEventListener('focusin', remember);
  };
}
