export type ZpakErrorCode =
  | 'wrong-magic'
  | 'unsupported-version'
  | 'unknown-flags'
  | 'cut-off'
  | 'trailing-bytes'
  | 'index-hash'
  | 'malformed-index'
  | 'unsorted-paths'
  | 'repeated-path'
  | 'unsafe-path'
  | 'out-of-bounds'
  | 'overlap'
  | 'gap'
  | 'unknown-method'
  | 'stored-size'
  | 'id-collision'
  | 'damaged-entry'
  | 'not-found'
  | 'limit';

/** What an archive holds, or would hold, is wrong. Trying again will not help. */
export class ZpakError extends Error {
  override readonly name = 'ZpakError';
  readonly code: ZpakErrorCode;

  constructor(code: ZpakErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The file behind an open archive is no longer the one whose index was read. Opening it again mends that. */
export class ArchiveChangedError extends Error {
  override readonly name = 'ArchiveChangedError';

  constructor(what = 'The archive') {
    super(`${what} was replaced while it was being read. Open it again.`);
  }
}

export type HttpFailure = 'bad-url' | 'mixed-content' | 'cors' | 'unreachable' | 'bad-response' | 'too-large';

export class HttpSourceError extends Error {
  override readonly name = 'HttpSourceError';
  readonly kind: HttpFailure;

  constructor(kind: HttpFailure, message: string, options?: ErrorOptions) {
    super(message, options);
    this.kind = kind;
  }
}

/** A host that took the request, and then sent nothing for too long. */
export class HostSilentError extends HttpSourceError {
  constructor(host: string, ms: number) {
    super('unreachable', `${host} stopped answering: nothing came for ${ms / 1000} s.`);
  }
}

/** Quotes a path for a message, which stays on one line whatever the path holds. */
export function quote(path: string): string {
  return JSON.stringify(path);
}

export function damagedEntry(path: string, reason: string): ZpakError {
  return new ZpakError('damaged-entry', `${quote(path)} is damaged: ${reason}. Get a new copy of the archive.`);
}
