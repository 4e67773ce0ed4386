import { h } from 'preact';
import { type BlockSound, blockSound, firstHeard } from '../../assets/sounds/block-sounds.ts';
import { soundsListener } from '../../assets/sounds/listener.ts';
import { SoundPlayer, type SoundRequest } from '../../browser/audio/sound-player.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { describeLocation, type Problem } from '../../core/problem.ts';
import { createStore } from '../../core/store.ts';
import { type Caption, isInRange, withCaption } from '../../ui/subtitles/captions.ts';
import { Subtitles } from '../../ui/subtitles/subtitles.tsx';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Pose } from '../../world/pose.ts';
import { footsteps } from '../sounds/footsteps.ts';
import type { WorldView } from '../world-view.ts';
import type { Feature, FeatureParts } from './feature.ts';

const CLICK: SoundRequest = { sound: 'minecraft:ui.button.click', source: 'ui', volume: 0.25 };
/** A control that plays a sound of its own, or lies in an element that does, opts out with `data-silent`. */
const CLICKABLE = 'button, summary, input[type=checkbox], input[type=radio], input[type=range]';

const players = new WeakMap<WorldView, Pick<SoundPlayer, 'events' | 'play' | 'stop'>>();

/** For other features, once this one has started. */
export function soundsOf(view: WorldView): Pick<SoundPlayer, 'events' | 'play' | 'stop'> {
  const player = players.get(view);
  if (!player) throw new Error('The sounds have not started yet.');
  return player;
}

export function startSounds({ model, assets, view, game }: FeatureParts): Feature {
  const captions = createStore<readonly Caption[]>([]);
  let ears: Pose = view.play.body;
  const player = new SoundPlayer({
    async read(file) {
      const { loaded } = game().library;
      if (!loaded) throw new Error('No packs are loaded.');
      return (await loaded.generation.snapshot.read([file]))[0];
    },
    report: (problem) => showProblem(model, problem),
    reportNoDecoder: () =>
      model.toast({
        kind: 'error',
        title: model.translate('restitch.sounds.no_decoder'),
        detail: model.translate('restitch.sounds.no_decoder.detail'),
      }),
    caption(subtitle, position, range) {
      if (!model.options.get().subtitles || !isInRange(position, range, ears)) return;
      captions.update((shown) => withCaption(shown, { subtitle, position, since: performance.now() }));
    },
  });
  players.set(view, player);
  assets.onStage(soundsListener, (events, context) => player.stage(events, context));

  const setVolume = (): void => player.mixer.setVolume(model.options.get().volume / 100);
  setVolume();
  model.options.subscribe(setVolume);

  const play = (request: SoundRequest): unknown => game().launch(player.play(request));
  function playFirst({ events: ids, volume, pitch }: BlockSound, source: string, position: Vec3): void {
    const events = player.events.get();
    const sound = events && firstHeard(events, ids);
    if (sound) play({ sound, source, position, volume, pitch });
  }
  view.play.packIds.set('sound', () => player.events.get()?.ids() ?? []);
  view.play.on('sound', play);
  view.play.on('stop_sound', (filter) => player.stop(filter));
  view.play.on('advancement', () => play({ sound: 'minecraft:ui.toast.in', source: 'ui' }));
  view.play.on('left', () => player.stop({}));
  view.play.on('block_event', ({ event, block: [x, y, z], state }) =>
    playFirst(blockSound(stateOf(state), event), 'block', [x + 0.5, y + 0.5, z + 0.5]),
  );
  addEventListener(
    'click',
    ({ target }) => {
      if (target instanceof Element && target.closest(CLICKABLE) && !target.closest('[data-silent]')) play(CLICK);
    },
    { capture: true },
  );

  const stepOf = footsteps(view.play.world, () => view.play.heard.states.climbable.blocks);
  return {
    frame({ camera }) {
      ears = camera;
      player.mixer.follow(camera);
      const { body } = view.play;
      const step = stepOf(body);
      if (step) playFirst(step, 'player', [body.x, body.y, body.z]);
    },
    ui: { Layer: () => h(Subtitles, { captions, ears: () => ears }) },
  };
}

/** A bad file is found between reloads, so it joins the last one's problems. */
function showProblem(model: UiModel, problem: Problem): void {
  model.report.update((report) => report && { ...report, problems: [...report.problems, problem] });
  const detail = `${describeLocation(problem)}: ${problem.message}`;
  model.toast({ kind: 'error', title: model.translate('restitch.sounds.unplayable'), detail });
}
