import { compareText } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';
import type { Finding } from './model.ts';
import type { modelTasks } from './tasks.ts';

export type ModelsContext = PrepareContext<typeof modelTasks>;

export interface Blame extends Finding {
  readonly file: ResourceFile;
  /** The faults of one pack that share this are one problem. */
  readonly cause?: string;
  /** Faces or the particle, which become the checker, or the baking of the model. */
  readonly spoils?: 'faces' | 'particle' | 'bake';
}

interface FileFindings {
  readonly file: ResourceFile;
  readonly findings: readonly Finding[];
}

/**
 * Reports each fault once, however many models ran into it, and with its line. `gather` runs when `inputs` change,
 * and only files whose findings changed are read again.
 */
export async function reportBlames(
  context: ModelsContext,
  inputs: readonly unknown[],
  gather: () => Promise<Blame[]>,
): Promise<void> {
  const byFile = await context.memo<LayeredMap<FileFindings>>('findings', inputs, async (_, previous) =>
    groupByFile(await gather(), previous),
  );
  await context.table({
    name: 'problems',
    rows: byFile,
    async compute(rows) {
      const placed = rows.filter(({ input }) => input.findings.some(({ at }) => at));
      const jobs = placed.map(({ input }) => ({
        files: [input.file],
        params: input.findings.map(({ at }) => at ?? []),
      }));
      const lines = new Map((await context.runOnFiles('findLines', jobs)).map((found, at) => [placed[at], found]));
      await forEachSliced(rows, (row) => {
        const { file, findings } = row.input;
        const faults = findings.map((each, at) => (each.at ? { ...each, line: lines.get(row)?.[at] } : each));
        for (const fault of faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0))) row.report(problemAt(file, fault));
      });
      return [];
    },
  });
}

async function groupByFile(
  blames: readonly Blame[],
  previous: LayeredMap<FileFindings> | undefined,
): Promise<LayeredMap<FileFindings>> {
  const groups = new Map<string, { file: ResourceFile; byText: Map<string, Finding> }>();
  await forEachSliced(blames, ({ file, ...finding }) => {
    const name = `${file.pack}\n${file.path}\n${file.key}`;
    const group = groups.get(name) ?? { file, byText: new Map<string, Finding>() };
    groups.set(name, group);
    group.byText.set(textOf(finding), finding);
  });
  const byFile = new Map<string, FileFindings>();
  await forEachSliced(groups, ([name, { file, byText }]) => {
    const findings = [...byText].sort(([a], [b]) => compareText(a, b)).map(([, finding]) => finding);
    const old = previous?.get(name);
    const unchanged = old?.findings.length === byText.size && old.findings.every((each) => byText.has(textOf(each)));
    byFile.set(name, unchanged ? old : { file, findings });
  });
  return LayeredMap.of(byFile);
}

function textOf({ severity, at, line, message }: Finding): string {
  return `${at ?? line}\n${severity}\n${message}`;
}
