import type { TaskTools } from '../../reload/tasks.ts';
import type { MeshJob } from './job.ts';
import { type MeshedSection, meshSections } from './mesh-section.ts';

export const meshTasks = {
  meshSections(job: MeshJob, tools: TaskTools): MeshedSection[] {
    const sections = meshSections(job);
    for (const { vertices } of sections.flatMap(({ mesh }) => mesh.layers)) tools.transfer(vertices.buffer);
    return sections;
  },
};
