import type { JSX } from 'preact';

/** A paragraph of any length in a box of limited height. */
export function Scrolling({ text }: { text: string }): JSX.Element {
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
  return <p tabIndex={0}>{text}</p>;
}
