import type { Picture, Shot, ShotOptions } from '../../authoring/pictures/shot.ts';

/** Takes what the page shows out of it, as a picture or a link. */
export interface PictureDesk {
  take(shots: readonly Shot[], options?: ShotOptions): Promise<Picture[]>;
  /** Every item, block, mob and screen, or those that draw one of some files. */
  list(files?: readonly string[]): Promise<Shot[]>;
  saveScreenshot(): Promise<void>;
  copyLink(): Promise<void>;
}
