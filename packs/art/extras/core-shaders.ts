import type { ExtraFiles } from '../extras.ts';
import { INCLUDES } from '../shaders/includes.ts';
import { PLAIN_PAIRS } from '../shaders/plain.ts';
import { SKY_PAIRS } from '../shaders/sky.ts';
import { filesOfPair } from '../shaders/source.ts';
import { WORLD_PAIRS } from '../shaders/world.ts';

const SHADERS = 'assets/minecraft/shaders';

/** A shader may include a file twice. */
function guarded(name: string, code: string): string {
  const guard = `INCLUDED_${name.toUpperCase()}`;
  return `#ifndef ${guard}\n#define ${guard}\n\n${code}\n\n#endif\n`;
}

export function files(): ExtraFiles {
  return Object.fromEntries([
    ...Object.entries(INCLUDES).map(([name, code]) => [`${SHADERS}/include/${name}.glsl`, guarded(name, code)]),
    ...Object.entries({ ...WORLD_PAIRS, ...SKY_PAIRS, ...PLAIN_PAIRS }).flatMap(([name, pair]) =>
      Object.entries(filesOfPair(pair)).map(([extension, code]) => [`${SHADERS}/core/${name}.${extension}`, code]),
    ),
  ]);
}
