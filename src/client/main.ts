import { acceptDrops } from '../browser/incoming.ts';
import { createStore } from '../core/store.ts';
import type { ReloadReport } from '../reload/report.ts';
import { NoWebGlError } from '../render/stage.ts';
import { mountCrash } from '../ui/mount.tsx';
import { crashReport } from '../ui/notices/crash-report.ts';
import { agreedUrlPacks } from '../ui/notices/url-consent.tsx';
import { createNotifier } from '../ui/notifier.ts';
import { Activity } from './activity.ts';
import { startGame } from './game.ts';
import { publicApi } from './public-api.ts';

const canvas = document.getElementById('world') as HTMLCanvasElement;
const root = document.getElementById('ui') as HTMLElement;
const page = {
  canvas,
  root,
  notifier: createNotifier(),
  report: createStore<ReloadReport>(),
  activity: new Activity(),
};
const starting = startGame(page);

window.restitch = publicApi(starting, page);
acceptDrops(window, (items) => starting.then(({ launch, adder }) => launch(adder.add(items))));

starting.then(
  async ({ features, firstLoad, shell, adder, launch }) => {
    Object.assign(window.restitch, ...features.map(({ api }) => api));
    firstLoad.then(keepForOffline);
    for (const url of await agreedUrlPacks(shell.urlConsent)) await launch(adder.addUrl(url));
    for (const feature of features) feature.openAddress?.();
  },
  (error) => {
    const cause = error instanceof NoWebGlError ? 'no_webgl2' : 'unexpected';
    mountCrash(root, page.notifier, { cause, report: crashReport({ error }) });
  },
);

/** Only on a static host: a page that one of our commands serves is of no use without that command. */
function keepForOffline(): void {
  if (import.meta.env.DEV || document.querySelector('meta[name^="restitch-"]')) return;
  navigator.serviceWorker?.register('./service-worker.js').catch(console.warn);
}
