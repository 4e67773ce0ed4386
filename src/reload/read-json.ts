import { type Fault, FaultError } from '../core/problem.ts';
import { checkJsonSize, type JsonDialect, type JsonDocument, parseJson } from '../formats/json/parse.ts';
import type { RawFile } from '../packs/pack-files.ts';
import { peekFile } from '../packs/unpack-file.ts';

/** Throws a `FaultError`; for a file that is too large, before it is inflated. */
export function readJson(file: RawFile, dialect: JsonDialect): JsonDocument {
  return parseJson(peekFile(file, checkJsonSize), dialect);
}

/** A parser's result, or its refusal as plain data that can leave a worker. */
export function orFault<Value>(parse: () => Value): Value | { readonly fault: Fault } {
  try {
    return parse();
  } catch (error) {
    if (error instanceof FaultError) return { fault: error.toFault() };
    throw error;
  }
}
