import * as v from 'valibot';

/** Whether a stored record is in a newer shape than `version`. It must then be left as it is. */
export function isFromLaterRelease(record: unknown, version: number): boolean {
  return v.is(v.object({ version: v.pipe(v.number(), v.gtValue(version)) }), record);
}
