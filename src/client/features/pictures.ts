import type { Picture, Shot, ShotOptions } from '../../authoring/pictures/shot.ts';
import type { Studio, StudioParts } from '../pictures/studio.ts';
import type { Feature } from './feature.ts';

/** Pictures of single things, for scripts and for `restitch render`. The studio loads with the first. */
export function startPictures(parts: StudioParts): Feature {
  let opened: Promise<Studio> | undefined;
  function studio(): Promise<Studio> {
    opened ??= import('../pictures/studio.ts').then(({ Studio }) => new Studio(parts));
    return opened;
  }
  const pictures = async (shots: Shot[], options?: ShotOptions): Promise<Picture[]> =>
    (await studio()).take(shots, options);
  const shots = async (files?: string[]): Promise<Shot[]> => (await studio()).list(files);
  const dedicateToPictures = async (): Promise<void> => (await studio()).dedicate();
  return { api: { pictures, shots, dedicateToPictures } };
}
