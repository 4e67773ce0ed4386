import { particlesListener } from '../../assets/particles/listener.ts';
import { postEffectsListener } from '../../assets/post-effects/listener.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import { describeProblem, type Problem } from '../../core/problem.ts';
import type { StageView } from '../../render/stage.ts';
import type { Notifier } from '../../ui/notifier.ts';
import type { Feature, Parts } from './feature.ts';

function tell(notifier: Notifier, key: 'absent' | 'not_previewed', id: string, detail?: string): void {
  notifier.toast({ kind: 'info', title: notifier.translate(`restitch.effects.${key}`, id), detail });
}

export function effectTrouble(notifier: Notifier, fail: (problem: Problem) => void): StageView['onEffectTrouble'] {
  return (id, problem) => {
    if (!problem) tell(notifier, 'absent', id);
    else if (problem.severity !== 'info') fail({ ...problem, severity: 'fatal' });
    else tell(notifier, 'not_previewed', id, describeProblem(problem));
  };
}

/** Passes the server's particles on to the stage. */
export function startEffects({
  notifier,
  assets,
  view: { stage, play },
}: Parts<'notifier' | 'assets' | 'view'>): Feature {
  play.packIds.set('post_effect', () => assets.get(postEffectsListener)?.keys() ?? []);
  play.packIds.set('particle', () => assets.get(particlesListener)?.keys() ?? []);
  play.on('left', stage.clearParticles);
  play.on('block_event', ({ event, block, state }) => {
    const parsed = parseState(state);
    if (event === 'break' && !('error' in parsed)) stage.addDebris(parsed.state, block);
  });
  play.on('particles', (burst) => stage.addParticles(burst) || tell(notifier, 'not_previewed', burst.particle));
  return {};
}
