import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { ContentError, type FileLocation, problemAt } from '../../core/problem.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Row } from '../../reload/table.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { MISSING_SPRITE, PENDING_STITCH } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { spriteFiles } from '../atlases/recipe.ts';
import { isFromBase } from '../base-pack.ts';
import type { AssetListener } from '../listener.ts';
import { particleTasks } from './tasks.ts';
import { SPRITE_PARTICLES } from './types.ts';

export const PARTICLES_ATLAS = 'minecraft:particles';

export interface ParticleDefinition {
  readonly file: FileLocation;
  /** At least one. */
  readonly sprites: readonly Id[];
  /** Of each sprite, in a pack's file. */
  readonly lines: readonly number[];
}

export const particlesListener: AssetListener<LayeredMap<ParticleDefinition>, typeof particleTasks> = {
  name: 'particles',
  needs: [atlasesListener],
  claims: [{ files: 'particles/*.json' }],
  scene(file, particles, search) {
    const atlas = search.valueOf(atlasesListener)[PARTICLES_ATLAS];
    for (const [type, { sprites }] of particles) {
      const files = [fileIdOf(type, 'particles', '.json'), ...spriteFiles(atlas, sprites)];
      if (files.includes(file)) return { kind: 'particle', name: type, type, frames: sprites.length };
    }
    return undefined;
  },
  tasks: particleTasks,
  async prepare(context) {
    const definitions = await context.table<Id, ParticleDefinition>({
      name: 'definitions',
      rows: await context.listing('particles', '.json'),
      compute: (rows) => parseRows(context, rows),
    });
    await context.table({
      name: 'sprites',
      rows: definitions,
      sources: { shapes: await context.shared.get(PENDING_STITCH)[PARTICLES_ATLAS] },
      compute: async (rows) =>
        rows.map((row) => {
          const { file, sprites, lines } = row.input;
          const seen = new Set([MISSING_SPRITE]);
          for (const [at, sprite] of sprites.entries()) {
            if (seen.has(sprite) || row.from('shapes', sprite)) continue;
            seen.add(sprite);
            const message = `The particles atlas has no sprite ${sprite}, so the checker shows. Add it under textures/particle, or correct the name.`;
            const missing = { id: sprite, directory: 'textures/particle', extension: '.png' };
            row.report(
              problemAt(file, {
                severity: 'error',
                code: 'particle/missing-sprite',
                line: lines[at],
                message,
                missing,
              }),
            );
          }
          return undefined;
        }),
    });
    return definitions;
  },
  references(particles, loaded) {
    const atlas = loaded.valueOf(atlasesListener)[PARTICLES_ATLAS];
    return Array.from(particles, ([id, { sprites }]) => [
      fileIdOf(id, 'particles', '.json'),
      spriteFiles(atlas, sprites),
    ]);
  },
};

async function parseRows(
  context: PrepareContext<typeof particleTasks>,
  rows: readonly Row<Id>[],
): Promise<(ParticleDefinition | undefined)[]> {
  const files = rows.map((row) => fileToRead(row));
  const jobs = files.flatMap((file) => (file ? { files: [file], params: !isFromBase(file) } : []));
  const parsed = await context.runOnFiles('parseParticles', jobs);
  let next = 0;
  return files.map((file, at) => {
    if (!file) return undefined;
    const result = parsed[next++];
    if ('fault' in result) throw new ContentError(file, result.fault);
    if (result.sprites.length > 0) return { file, ...result };
    const message = 'The particle lists no "textures", so the checker shows. List at least one sprite.';
    rows[at].report(problemAt(file, { severity: 'error', code: 'particle/no-sprites', line: 1, message }));
    return { file, sprites: [MISSING_SPRITE], lines: [] };
  });
}

/** A game version has the particles that its own files describe, and reads no other file. */
function fileToRead(row: Row<Id>): Resource | undefined {
  const file = row.get(row.input) as Resource;
  // An older version may have a particle that has gone since.
  if (isFromBase(row.stack(row.input)[0])) return SPRITE_PARTICLES.has(row.key) ? file : undefined;
  const message = `The game does not read this file: ${row.key} is none of its particles that show sprites, and packs cannot add particles.`;
  row.report(problemAt(file, { severity: 'warning', code: 'particle/unused', message }));
  return undefined;
}
