import { acceptDrops } from '../browser/incoming.ts';
import { NoWebGlError } from '../render/stage.ts';
import { createUiModel } from '../ui/model.ts';
import { mountCrash, mountUi } from '../ui/mount.tsx';
import { Activity } from './activity.ts';
import { crashReport } from './crash-report.ts';
import { startGame } from './game.ts';
import { attachInput } from './input/attach-input.ts';
import { steering } from './input/steering.ts';
import { agreedUrlPacks } from './packs/url-consent.ts';
import { publicApi } from './public-api.ts';
import { uiActionsOf } from './ui-actions.ts';

const canvas = document.getElementById('world') as HTMLCanvasElement;
const root = document.getElementById('ui') as HTMLElement;
const model = createUiModel();
const activity = new Activity();
const starting = startGame(canvas, model, activity);

window.restitch = publicApi(starting, model, activity);
acceptDrops(window, (items) => starting.then(({ launch, adder }) => launch(adder.add(items))));

starting.then(
  async (game) => {
    const actions = uiActionsOf(game, model);
    Object.assign(window.restitch, ...game.features.map(({ api }) => api));
    mountUi(
      root,
      model,
      actions,
      game.features.flatMap(({ ui }) => ui ?? []),
    );
    const controls = steering(() => game.features.map((feature) => feature.steer?.()).find(Boolean) ?? game.view.play);
    attachInput(canvas, model, actions, controls);
    game.firstLoad.then(keepForOffline);
    const urls = await agreedUrlPacks(model);
    for (const url of urls) await game.launch(game.adder.addUrl(url));
  },
  (error) => {
    model.crash.set({
      cause: error instanceof NoWebGlError ? 'no_webgl2' : 'unexpected',
      report: crashReport({ error }),
    });
    mountCrash(root, model);
  },
);

/** Only on a static host: a page that one of our commands serves is of no use without that command. */
function keepForOffline(): void {
  if (import.meta.env.DEV || document.querySelector('meta[name^="restitch-"]')) return;
  navigator.serviceWorker?.register('./service-worker.js').catch(console.warn);
}
