import { isFromBase } from '../../assets/base-pack.ts';
import { particlesListener } from '../../assets/particles/listener.ts';
import { postEffectsListener } from '../../assets/post-effects/listener.ts';
import { shaderMarks } from '../../browser/start-guard.ts';
import { parseState } from '../../core/blocks/state-names.ts';
import { describeLocation, describeProblem, type Problem, problemAt } from '../../core/problem.ts';
import type { Place } from '../../formats/glsl/tokens.ts';
import type { StageView } from '../../render/stage.ts';
import type { Notifier } from '../../ui/notifier.ts';
import type { Feature, Parts } from './feature.ts';

function tell(notifier: Notifier, key: 'absent' | 'not_previewed', id: string, detail?: string): void {
  notifier.toast({ kind: 'info', title: notifier.translate(`restitch.effects.${key}`, id), detail });
}

function tellOfHang(notifier: Notifier, problem: Place, pardon: () => void): void {
  const subject = `shader ${describeLocation(problem)}`;
  const run = async (): Promise<void> => {
    notifier.withdrawToast(subject);
    pardon();
  };
  notifier.toast({
    kind: 'error',
    subject,
    title: notifier.translate('restitch.shaders.hung'),
    detail: notifier.translate('restitch.shaders.hung.detail', describeLocation(problem)),
    actions: [{ label: notifier.translate('restitch.shaders.try_again'), run }],
  });
}

/** Tells of the shaders and effects that do not run. `fail` gets what the game would fail on too. */
export function shaderTrouble(notifier: Notifier, fail: (problem: Problem) => void): StageView['shaders'] {
  let told = new Set<string>();
  return {
    marks: shaderMarks,
    onEffectTrouble(id, problem, pardon) {
      const mark = problem?.mark;
      if (!problem) tell(notifier, 'absent', id);
      else if (mark) tellOfHang(notifier, problem, () => pardon(mark));
      else if (problem.severity !== 'info') fail(problemAt(problem, { ...problem, severity: 'fatal' }));
      else tell(notifier, 'not_previewed', id, describeProblem(problem));
    },
    onTroubles(troubles, pardon) {
      const now = new Map(troubles.map((trouble) => [`shader ${describeLocation(trouble)}`, trouble]));
      for (const subject of told) if (!now.has(subject)) notifier.withdrawToast(subject);
      for (const [subject, trouble] of now) {
        if (told.has(subject)) continue;
        const { mark } = trouble;
        if (mark) tellOfHang(notifier, trouble, () => pardon(mark));
        else if (trouble.kind === 'broken') fail(problemAt(trouble, { ...trouble, severity: 'fatal' }));
        else {
          const title = notifier.translate(`restitch.shaders.${isFromBase(trouble) ? 'not_drawn' : 'stand_in'}`);
          notifier.toast({
            kind: 'warning',
            subject,
            title,
            detail: `${describeLocation(trouble)}: ${trouble.message}`,
          });
        }
      }
      told = new Set(now.keys());
    },
  };
}

/** The picture is then not what the pack holds, which a line in the list of problems would not make plain. */
function tellOfShrinking({ notifier, report }: Parts<'notifier' | 'report'>): void {
  const subject = 'shrunk sprites';
  let told: string | undefined;
  report.subscribe((ended) => {
    if (!ended?.ok) return;
    const problem = ended.problems.find(({ code }) => code === 'atlas/shrunk');
    const detail = problem && describeProblem(problem);
    if (detail === told) return;
    told = detail;
    if (!detail) notifier.withdrawToast(subject);
    else notifier.toast({ kind: 'warning', subject, title: notifier.translate('restitch.sprites.shrunk'), detail });
  });
}

/** Passes the server's particles on to the stage, and tells of what it draws smaller. */
export function startEffects({
  notifier,
  report,
  assets,
  view: { stage, play },
}: Parts<'notifier' | 'report' | 'assets' | 'view'>): Feature {
  tellOfShrinking({ notifier, report });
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
