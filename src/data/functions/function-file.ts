import type { Fault } from '../../core/problem.ts';
import { refuseUtf16 } from '../../formats/json/parse.ts';
import type { ReadFile } from '../data-cursor.ts';
import { type SourceLine, splitFunction } from './lines.ts';

const utf8 = new TextDecoder();

/** Throws a `FaultError`. */
export function readFunction(bytes: Uint8Array, hasMacros: boolean): ReadFile<readonly SourceLine[]> {
  refuseUtf16(bytes, 'function/encoding');
  const value = splitFunction(utf8.decode(bytes), hasMacros);
  const garbled = value.find((entry) => ('text' in entry ? entry.text : entry.parts.join()).includes('\ufffd'));
  const message = 'This command holds bytes that are not UTF-8, and shows \ufffd for them. Save the file as UTF-8.';
  const faults: Fault[] = garbled
    ? [{ severity: 'warning', code: 'function/encoding', line: garbled.line, message }]
    : [];
  return { value, faults, references: [], notRun: [] };
}
