import type { TaskTools } from '../../reload/tasks.ts';
import type { MeshJob } from './job.ts';
import { type MeshedSection, meshSections } from './mesh-section.ts';

export const meshTasks = {
  async meshSections(job: MeshJob, tools: TaskTools): Promise<MeshedSection[]> {
    const retexture = job.outlook && (await (await import('./retexture.ts')).retexturer(job, job.outlook));
    const sections = meshSections(job, retexture);
    for (const { vertices } of sections.flatMap(({ mesh }) => mesh.layers)) tools.transfer(vertices.buffer);
    return sections;
  },
};
