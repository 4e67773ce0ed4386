import type { Preparer } from '../../reload/listener.ts';
import { loadTopFile } from '../gui-file.ts';
import type { Notifications } from './schedule.ts';
import type { notificationTasks } from './tasks.ts';

const FILE = 'minecraft:regional_compliancies.json';

export const notificationsPreparer: Preparer<Notifications, typeof notificationTasks> = {
  name: 'notifications',
  prepare: (context) =>
    context.memo('notifications', [], async (reader) => {
      const notifications = await loadTopFile<Notifications>(reader, FILE, 'No notification is shown.', (jobs) =>
        context.runOnFiles('parseNotifications', jobs),
      );
      return notifications ?? new Map();
    }),
};
