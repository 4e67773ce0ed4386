import type { Id } from '../../core/identifier.ts';
import type { PanelProps } from './bench.ts';

export const GALLERY_NAMES = ['blocks', 'items', 'sprites', 'atlases', 'sounds', 'fonts'] as const;

/** A gallery, and the entry that it opens at. */
export interface Place {
  readonly gallery: (typeof GALLERY_NAMES)[number];
  readonly start?: Id;
}

export interface GalleryProps extends PanelProps {
  readonly start: Id | undefined;
}
