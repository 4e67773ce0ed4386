import type { Id } from '../core/identifier.ts';
import { type Fault, problemAt } from '../core/problem.ts';
import type { Reader } from '../reload/recorder.ts';
import type { ResourceFile } from '../resources/snapshot.ts';

/** The top copy of one file, parsed. Undefined if it is absent, or at a fault, which is reported with its `outcome`. */
export async function loadTopFile<Value extends object>(
  reader: Reader,
  id: Id,
  outcome: string,
  parse: (files: ResourceFile[]) => Promise<(Value | { readonly fault: Fault })[]>,
): Promise<Value | undefined> {
  const file = reader.get(id);
  if (!file) return undefined;
  const [result] = await parse([file]);
  if (!('fault' in result)) return result;
  reader.report(problemAt(file, { ...result.fault, message: `${result.fault.message} ${outcome}` }));
  return undefined;
}
