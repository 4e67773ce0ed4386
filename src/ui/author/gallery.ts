import type { Id } from '../../core/identifier.ts';
import type { PanelProps } from './bench.ts';

export interface GalleryProps extends PanelProps {
  readonly name: string;
  readonly label: string;
  readonly start: Id | undefined;
}
