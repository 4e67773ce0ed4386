import { countryOf } from '../../assets/notifications/country.ts';
import { dueBetween, type Notifications } from '../../assets/notifications/schedule.ts';
import { addToast, type Messages } from './messages.ts';

const MINUTE_MS = 60_000;

/** Shows the notifications of the browser's region as play time passes. Returns the way to replace them. */
export function startReminders(gameToasts: Messages['gameToasts']): (notifications: Notifications) => void {
  let notifications: Notifications = new Map();
  const start = performance.now();
  let minutes = 0;
  setInterval(() => {
    const before = minutes;
    minutes = Math.round((performance.now() - start) / MINUTE_MS);
    const due = dueBetween(notifications.get(countryOf(navigator.language) ?? '') ?? [], before, minutes);
    if (!due) return;
    const [title, message] = [due.title, due.message].map((translate) => ({ translate, with: [due.count] }));
    addToast(gameToasts, { kind: 'system', title, message });
  }, MINUTE_MS);
  return (loaded) => {
    notifications = loaded;
  };
}
