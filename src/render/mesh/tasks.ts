import type { TaskTools } from '../../reload/tasks.ts';
import type { MeshJob } from './job.ts';
import { type MeshedSection, meshSections } from './mesh-section.ts';

export const meshTasks = {
  meshSections(job: MeshJob, tools: TaskTools): MeshedSection[] {
    const sections = meshSections(job);
    for (const { mesh } of sections) tools.transfer(mesh.vertices.buffer);
    return sections;
  },
};
