import type { Problem } from '../core/problem.ts';
import type { ReloadReason } from '../reload/report.ts';

/** 'opaque' is for start-up and recovery, 'fade_in' for a manual reload, and 'thin' for one behind the thin bar. */
export type OverlayStyle = 'opaque' | 'fade_in' | 'thin';

export interface ReloadRequest {
  readonly reason: ReloadReason;
  /** Unset for a reload that shows nothing. */
  readonly overlay?: OverlayStyle;
  /** First forgets all that was derived. */
  readonly cold?: boolean;
  /** Looks for new packs, and for changes that no watcher told of. */
  readonly rescan?: boolean;
  /** Loads nothing: what is loaded has failed at first use, and takes the road of a failed reload. */
  readonly failure?: Problem;
}

const REASONS: readonly ReloadReason[] = ['watch', 'server', 'manual', 'initial'];
const OVERLAYS: readonly (OverlayStyle | undefined)[] = [undefined, 'thin', 'fade_in', 'opaque'];

/** One request that does the work of both. A failure is dropped: after a reload it shows again, if it still holds. */
export function mergeRequests(a: ReloadRequest, b: ReloadRequest): ReloadRequest {
  return {
    reason: REASONS.indexOf(b.reason) > REASONS.indexOf(a.reason) ? b.reason : a.reason,
    overlay: OVERLAYS.indexOf(b.overlay) > OVERLAYS.indexOf(a.overlay) ? b.overlay : a.overlay,
    cold: a.cold || b.cold,
    rescan: a.rescan || b.rescan,
  };
}
