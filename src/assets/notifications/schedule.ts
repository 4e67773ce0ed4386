/** Times are in minutes; texts are translation keys. */
export interface Notification {
  readonly delay: number;
  readonly period: number;
  readonly title: string;
  readonly message: string;
}

/** By ISO 3166-1 alpha-3 country code. */
export type Notifications = ReadonlyMap<string, readonly Notification[]>;

/** The first notification to fall due between two times of play, with the number of its periods that have passed. */
export function dueBetween(
  notifications: readonly Notification[],
  before: number,
  now: number,
): (Notification & { readonly count: number }) | undefined {
  return notifications
    .map((notification) => ({ ...notification, count: Math.floor(now / notification.period) }))
    .find(({ delay, period, count }) => {
      const firstTime = before < delay;
      return now >= delay && (firstTime || count !== Math.floor(before / period));
    });
}
