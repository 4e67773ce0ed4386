import type { JSX } from 'preact';

/** Strokes on a 16 × 16 grid. */
const PATHS = {
  reload: 'M13.5 8a5.5 5.5 0 1 1-1.8-4.1M12.5 1.5v3h-3',
  layers: 'M8 2l6 3-6 3-6-3zM2 8l6 3 6-3M2 11l6 3 6-3',
  sliders: 'M2 4h12M2 8h12M2 12h12M5 2.5v3M11 6.5v3M7 10.5v3',
  warning: 'M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1',
  error: 'M5.5 2h5L14 5.5v5L10.5 14h-5L2 10.5v-5zM6 6l4 4M10 6l-4 4',
  info: 'M8 2a6 6 0 1 0 .01 0M8 7.5V11M8 5.2v.1',
  success: 'M3 8.5l3.5 3.5L13 4.5',
  close: 'M4 4l8 8M12 4l-8 8',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
  trash: 'M3 4.5h10M6.5 2.5h3M4.5 4.5l.5 9h6l.5-9',
  file: 'M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5',
  folder: 'M2 3.5h4L7.5 5.5H14V13H2z',
  globe: 'M8 2a6 6 0 1 0 .01 0M2 8h12M8 2c-3 3-3 9 0 12 3-3 3-9 0-12',
  link: 'M6 10l4-4M7 4.5l1.5-1.5a3.1 3.1 0 0 1 4.5 4.5L11.5 9M9 11.5L7.5 13A3.1 3.1 0 0 1 3 8.5L4.5 7',
  cube: 'M8 1.5l5.5 3v7l-5.5 3-5.5-3v-7zM2.5 4.5l5.5 3 5.5-3M8 7.5v7',
  drop: 'M8 2v8M5 7l3 3 3-3M2.5 10.5v3h11v-3',
} as const;

/** One of the above, or strokes of its own on the same grid. */
export type IconName = keyof typeof PATHS | { readonly path: string };

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={typeof name === 'string' ? PATHS[name] : name.path} />
    </svg>
  );
}
