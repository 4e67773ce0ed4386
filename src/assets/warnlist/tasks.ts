import { compileJavaRegex } from '../../core/java-regex.ts';
import type { Fault } from '../../core/problem.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';

const FIELDS = ['renderer', 'version', 'vendor'] as const;
type Field = (typeof FIELDS)[number];

export type GpuStrings = Readonly<Record<Field, string>>;

export interface WarnPattern {
  readonly field: Field;
  readonly regex: RegExp;
}

export interface GpuMatch {
  readonly field: Field;
  readonly found: string;
}

export interface Warnlist {
  readonly patterns: readonly WarnPattern[];
  readonly faults: readonly Fault[];
}

export const warnlistTasks = {
  parseWarnlists: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }): Warnlist => {
      const document = orFault(() => readJson(files[0], 'strict'));
      if ('value' in document) {
        const list = orFault(() => warnlistOf(document));
        return 'fault' in list ? { patterns: [], faults: [{ ...list.fault, severity: 'fatal' }] } : list;
      }
      return { patterns: [], faults: [{ ...document.fault, message: `${document.fault.message} The list is empty.` }] };
    }),

  /** A pack's regex may never finish, so this has to run where it can be killed. */
  matchGpu: ({ patterns, gpu }: { patterns: readonly WarnPattern[]; gpu: GpuStrings }): GpuMatch[] =>
    patterns.flatMap(({ field, regex }) => {
      const match = regex.exec(gpu[field]);
      return match ? { field, found: match[0] } : [];
    }),
};

function warnlistOf(document: JsonDocument): Warnlist {
  const root = JsonCursor.of(document, 'warnlist/invalid');
  const patterns: WarnPattern[] = [];
  const faults: Fault[] = [];
  for (const field of FIELDS) {
    for (const item of root.at(field).items()) {
      const compiled = compileJavaRegex(`(?i)${item.coercedString()}`);
      if (compiled.kind === 'regex') patterns.push({ field, regex: compiled.regex });
      else if (compiled.kind === 'invalid') throw item.fault(`is no valid regular expression: ${compiled.reason}.`);
      else faults.push(item.fault(`is not previewed: ${compiled.reason}.`, 'warnlist/not-previewed').toFault('info'));
    }
  }
  return { patterns, faults };
}
