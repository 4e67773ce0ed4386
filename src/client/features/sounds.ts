import { h } from 'preact';
import { type BlockSound, blockSound, firstHeard } from '../../assets/sounds/block-sounds.ts';
import { soundsListener } from '../../assets/sounds/listener.ts';
import { SoundPlayer, type SoundRequest } from '../../browser/audio/sound-player.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { describeProblem, type Problem } from '../../core/problem.ts';
import { createStore } from '../../core/store.ts';
import { type Caption, isInRange, withCaption } from '../../ui/subtitles/captions.ts';
import { Subtitles } from '../../ui/subtitles/subtitles.tsx';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Pose } from '../../world/pose.ts';
import { footsteps } from '../sounds/footsteps.ts';
import type { Feature, Parts } from './feature.ts';

const CLICK: SoundRequest = { sound: 'minecraft:ui.button.click', source: 'ui', volume: 0.25 };
/** A control that plays a sound of its own, or lies in an element that does, opts out with `data-silent`. */
const CLICKABLE = 'button, summary, input[type=checkbox], input[type=radio], input[type=range]';

type SoundParts = Parts<'notifier' | 'shell' | 'options' | 'kit' | 'report' | 'assets' | 'view' | 'library' | 'launch'>;

export function startSounds(parts: SoundParts): Feature & { player: SoundPlayer } {
  const { notifier, shell, options, kit, assets, view, library, launch } = parts;
  const captions = createStore<readonly Caption[]>([]);
  let ears: Pose = view.play.body;
  const player = new SoundPlayer({
    async read(file) {
      const { loaded } = library;
      if (!loaded) throw new Error('No packs are loaded.');
      return (await loaded.generation.snapshot.read([file]))[0];
    },
    report: (problem) => showProblem(parts, problem),
    reportNoDecoder: () =>
      notifier.toastError('restitch.sounds.no_decoder', notifier.translate('restitch.sounds.no_decoder.detail')),
    caption(subtitle, position, range) {
      if (!options.get().subtitles || !isInRange(position, range, ears)) return;
      captions.update((shown) => withCaption(shown, { subtitle, position, since: performance.now() }));
    },
  });
  assets.onStage(soundsListener, (events, context) => player.stage(events, context));

  const setVolume = (): void => player.mixer.setVolume(options.get().volume / 100);
  setVolume();
  options.subscribe(setVolume);

  const play = (request: SoundRequest): unknown => launch(player.play(request));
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
    player,
    frame({ camera }) {
      ears = camera;
      player.mixer.follow(camera);
      const { body } = view.play;
      const step = stepOf(body);
      if (step) playFirst(step, 'player', [body.x, body.y, body.z]);
    },
    ui: { Layer: () => h(Subtitles, { kit, hudHidden: shell.hudHidden, captions, ears: () => ears }) },
  };
}

/** A bad file is found between reloads, so it joins the last one's problems. */
function showProblem({ report, notifier }: SoundParts, problem: Problem): void {
  report.update((last) => last && { ...last, problems: [...last.problems, problem] });
  notifier.toastError('restitch.sounds.unplayable', describeProblem(problem));
}
