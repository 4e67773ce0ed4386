import { JsonCursor } from '../../formats/json/cursor.ts';
import { orFault, readJson } from '../../reload/read-json.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import type { Notification, Notifications } from './schedule.ts';

export const notificationTasks = {
  parseNotifications: (jobs: readonly LoadedJob<null>[]) =>
    jobs.map(({ files }) =>
      orFault((): Notifications => {
        const root = JsonCursor.of(readJson(files[0], 'strict'), 'notification/invalid');
        return new Map(root.entries().map(([country, entries]) => [country, entries.list(notificationOf)]));
      }),
    ),
};

function notificationOf(entry: JsonCursor): Notification {
  const period = entry.at('period').integer();
  if (period === 0) throw entry.at('period').fault('must not be 0.');
  const delay = entry.optional('delay')?.integer() || period;
  return { delay, period, title: entry.at('title').string(), message: entry.at('message').string() };
}
