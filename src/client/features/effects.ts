import { particlesListener } from '../../assets/particles/listener.ts';
import { postEffectsListener } from '../../assets/post-effects/listener.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import { describeLocation, type Problem } from '../../core/problem.ts';
import type { StageView } from '../../render/stage.ts';
import type { UiModel } from '../../ui/model.ts';
import type { Feature, FeatureParts } from './feature.ts';

function tell(model: UiModel, key: 'absent' | 'not_previewed', id: string, detail?: string): void {
  model.toast({ kind: 'info', title: model.translate(`restitch.effects.${key}`, id), detail });
}

export function effectTrouble(model: UiModel, fail: (problem: Problem) => void): StageView['onEffectTrouble'] {
  return (id, problem) => {
    if (!problem) tell(model, 'absent', id);
    else if (problem.severity !== 'info') fail({ ...problem, severity: 'fatal' });
    else tell(model, 'not_previewed', id, `${describeLocation(problem)}: ${problem.message}`);
  };
}

/** Passes the server's particles on to the stage. */
export function startEffects({ model, assets, view: { stage, play } }: FeatureParts): Feature {
  play.packIds.set('post_effect', () => assets.get(postEffectsListener)?.keys() ?? []);
  play.packIds.set('particle', () => assets.get(particlesListener)?.keys() ?? []);
  play.on('left', stage.clearParticles);
  play.on('block_event', ({ event, block, state }) => {
    const parsed = parseState(state);
    if (event === 'break' && !('error' in parsed)) stage.addDebris(parsed.state, block);
  });
  play.on('particles', (burst) => stage.addParticles(burst) || tell(model, 'not_previewed', burst.particle));
  return {};
}
