import { loadTopFile } from '../gui-file.ts';
import type { AssetListener } from '../listener.ts';
import type { Notifications } from './schedule.ts';
import { notificationTasks } from './tasks.ts';

const FILE = 'minecraft:regional_compliancies.json';

export const notificationsListener: AssetListener<Notifications, typeof notificationTasks> = {
  name: 'notifications',
  claims: [{ files: FILE }],
  tasks: notificationTasks,
  prepare: (context) =>
    context.memo('notifications', [], async (reader) => {
      const notifications = await loadTopFile<Notifications>(reader, FILE, 'No notification is shown.', (files) =>
        context.runOnEach('parseNotifications', files),
      );
      return notifications ?? new Map();
    }),
};
