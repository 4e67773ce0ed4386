import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { describeLocation, type Problem, problemAt } from '../../core/problem.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import { type Place, Refusal } from '../../formats/glsl/tokens.ts';
import { type Stage, translate } from '../../formats/glsl/translate.ts';
import { isFromBase } from '../base-pack.ts';
import { isGameShaderName } from '../shaders/game-shaders.ts';
import { MAIN_TARGET, type Mention, type PassDefinition } from './definition.ts';
import { type Compiled, type EffectSource, notPreviewed } from './effect-source.ts';

/** Targets that the game draws for itself. */
const GAME_TARGETS = /^minecraft:(entity_outline|translucent|item_entity|particles|weather|clouds)$/;

export function compileEffect(source: EffectSource): Compiled {
  const { file, definition, shaders, shaderc } = source;
  const translations = new Map<Id, string>();
  const opened: ShaderFile[] = [];

  function open(id: Id, from: Place): ShaderFile {
    const shader = shaders.get(id);
    if (shader) return opened[opened.push(shader) - 1];
    const path = `assets/${namespaceOf(id)}/${pathOf(id)}`;
    if (!isGameShaderName(id)) throw new Refusal('broken', from, `No pack has ${path}. Add it, or correct the name.`);
    throw new Refusal('unsupported', from, `it needs the game's ${path}, so drop your client jar on the page.`);
  }

  function stage(name: Stage, { id, line }: Mention): string {
    opened.length = 0;
    const code = translations.get(id) ?? translate(open(id, { ...file, line }), name, { shaderc, open });
    translations.set(id, code);
    return code;
  }

  try {
    for (const pass of definition.passes) checkTargets(source, pass);
    return {
      passes: definition.passes.map((pass) => ({
        vertex: stage('vertex', pass.vertex),
        fragment: stage('fragment', pass.fragment),
      })),
    };
  } catch (error) {
    if (error instanceof Refusal) return { problem: problemOf(error, opened) };
    throw error;
  }
}

function checkTargets({ file, definition }: EffectSource, { inputs, output }: PassDefinition): void {
  for (const { id, line } of [...inputs.filter(({ kind }) => kind !== 'texture'), output]) {
    if (id === MAIN_TARGET || definition.targets.has(id)) continue;
    if (GAME_TARGETS.test(id)) throw new Refusal('unsupported', { ...file, line }, `Restitch does not draw ${id}.`);
    throw new Refusal(
      'broken',
      { ...file, line },
      `There is no target ${id}. Add it to "targets", or correct the name.`,
    );
  }
  const loop = inputs.find(({ id, kind }) => kind === 'color' && id === output.id);
  if (!loop) return;
  throw new Refusal('unsupported', { ...file, line: loop.line }, `WebGL cannot read ${loop.id} while it draws to it.`);
}

/** The base's own code is right, so a fault in it comes from a pack's file that was compiled with it, or from us. */
function problemOf({ kind, place, message }: Refusal, compiled: readonly ShaderFile[]): Problem {
  const culprit: Place | undefined = [place, ...compiled].find((each) => !isFromBase(each));
  const cause =
    culprit && culprit !== place ? `${message} (At ${describeLocation(place)}, which uses this file.)` : message;
  if (kind === 'unsupported' || !culprit) return notPreviewed(culprit ?? place, cause);
  return problemAt(culprit, {
    severity: 'error',
    code: 'post-effect/broken',
    line: culprit.line,
    message: `${cause} When the effect is first used, the packs are rolled back, as in the game.`,
  });
}
