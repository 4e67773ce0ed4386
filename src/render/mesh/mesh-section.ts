import { FLAGS, OPAQUE } from '../../core/blocks/traits.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { SECTION_VOLUME, type Vec3 } from '../../world/coordinates.ts';
import { type MeshTools, meshBlock, type Retexture } from './block-mesher.ts';
import { EVEN_SHADE, SHADE, STEP } from './faces.ts';
import { meshFluid } from './fluid-mesher.ts';
import type { MeshJob, SectionJob } from './job.ts';
import { Lighter } from './lighting.ts';
import { MeshBuilder, type MeshData } from './mesh-builder.ts';
import { findPassages, INNER_CELLS, type Passages } from './passages.ts';
import { tintBlender } from './tint-blender.ts';

export interface MeshedSection {
  readonly mesh: MeshData;
  readonly passages: Passages;
}

export function meshSections(job: MeshJob, retexture?: Retexture): MeshedSection[] {
  const builder = new MeshBuilder();
  return job.sections.map((section) => {
    addSection(builder, section, job, retexture);
    return { mesh: builder.finish(), passages: findPassages(section.states) };
  });
}

function addSection(builder: MeshBuilder, section: SectionJob, job: MeshJob, retexture?: Retexture): void {
  const { looks, biomeColors, biomeBlend, isEvenlyLit } = job;
  const { states, biomes } = section;
  const tools: MeshTools = {
    section,
    builder,
    lighter: new Lighter(section, rulesFor(job.resourceFormat)),
    blendTint: tintBlender(biomes, biomeColors, biomeBlend, section.origin),
    shades: isEvenlyLit ? EVEN_SHADE : SHADE,
    retexture,
  };
  for (let at = 0; at < SECTION_VOLUME; at++) {
    const cell = INNER_CELLS[at];
    const look = looks.get(states[cell]);
    if (!look || (!look.hasUnculled && isBuried(states, cell))) continue;
    const position: Vec3 = [at & 15, at >> 8, (at >> 4) & 15];
    if (look.baked.parts.length > 0) meshBlock(tools, look, cell, position);
    if (look.fluid) meshFluid(tools, look, look.fluid, cell, position);
  }
}

function isBuried(states: Uint16Array, cell: number): boolean {
  let flags = FLAGS[states[cell]];
  for (let side = 0; side < 6 && flags & OPAQUE; side++) flags &= FLAGS[states[cell + STEP[side]]];
  return (flags & OPAQUE) !== 0;
}
