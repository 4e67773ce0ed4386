import { cloudsListener } from '../../assets/clouds/listener.ts';
import { particlesListener } from '../../assets/particles/listener.ts';
import { postEffectsListener } from '../../assets/post-effects/listener.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import type { Id } from '../../core/identifier.ts';
import { describeLocation, type Problem } from '../../core/problem.ts';
import { debrisOf, particlesOf } from '../../render/particles/bursts.ts';
import { Particles } from '../../render/particles/particles.ts';
import { PostEffects } from '../../render/post/post-effects.ts';
import { celestialsLayer } from '../../render/sky/celestials.ts';
import { Clouds } from '../../render/sky/clouds.ts';
import type { Feature, FeatureParts } from './feature.ts';

/** The sky, particles and post effects. */
export function startEffects({ model, assets, view: { renderer, play }, game }: FeatureParts): Feature {
  const tell = (key: 'absent' | 'not_previewed', id: string, detail?: string): void =>
    model.toast({ kind: 'info', title: model.translate(`restitch.effects.${key}`, id), detail });

  const clouds = new Clouds(renderer.gl, () => (model.options.get().clouds ? assets.get(cloudsListener) : undefined));
  const particles = new Particles(renderer, play.world);
  function onTrouble(id: Id, problem: Problem | undefined): void {
    if (!problem) tell('absent', id);
    else if (problem.severity === 'info') tell('not_previewed', id, `${describeLocation(problem)}: ${problem.message}`);
    else game().failAtRunTime({ ...problem, severity: 'fatal' });
  }
  const effects = new PostEffects(renderer.gl, onTrouble, (work) => game().launch(work));
  for (const layer of [celestialsLayer(renderer.resources.atlases), clouds, particles, effects])
    renderer.addLayer(layer);

  play.packIds.set('post_effect', () => effects.ids).set('particle', () => particles.types);
  play.on('post_effects', (message) => effects.switchTo(message.effects));
  play.on('left', () => particles.clear());
  play.on('block_event', ({ event, block, state }) => {
    const parsed = parseState(state);
    if (event === 'break' && !('error' in parsed)) particles.add(debrisOf(parsed.state, block, particles.tick));
  });
  play.on('particles', (burst) => {
    const spawned = particlesOf(burst, particles.tick);
    if (spawned) particles.add(spawned);
    else tell('not_previewed', burst.particle);
  });

  assets.onCommit(particlesListener, (definitions) => particles.define(definitions));
  assets.onStage(postEffectsListener, (loaded, context) => effects.stage(loaded, (problem) => context.report(problem)));
  return {};
}
