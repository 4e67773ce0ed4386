import type { Preparer } from '../reload/listener.ts';
import { withAdvice } from './advice/advice.ts';
import { atlasesPreparer } from './atlases/preparer.ts';
import { cloudsPreparer } from './clouds/preparer.ts';
import { COLORMAP_NAMES } from './colormaps/colormap.ts';
import { colormapPreparer } from './colormaps/preparer.ts';
import { entityPreparers } from './entities/preparers.ts';
import { skinFiles } from './entities/skins.ts';
import { guiPreparers } from './gui-preparers.ts';
import { languagesPreparer } from './languages/preparer.ts';
import { modelsPreparer } from './models/preparer.ts';
import { particlesPreparer } from './particles/preparer.ts';
import { shadersPreparer } from './shaders/preparer.ts';
import { soundsPreparer } from './sounds/preparer.ts';
import { texturesPreparer } from './textures/preparer.ts';

/** The prepare half of every listener that the page has, for a reload without one. */
export function allPreparers(resourceFormat: number): Preparer<unknown>[] {
  return [
    languagesPreparer,
    texturesPreparer(() => skinFiles(resourceFormat)),
    shadersPreparer,
    soundsPreparer,
    withAdvice(atlasesPreparer),
    ...COLORMAP_NAMES.map(colormapPreparer),
    modelsPreparer,
    ...entityPreparers,
    particlesPreparer,
    cloudsPreparer,
    ...guiPreparers,
  ] as Preparer<unknown>[];
}
