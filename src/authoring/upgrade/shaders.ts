import type { Id } from '../../core/identifier.ts';
import type { Draft } from './draft.ts';

const SHADER = /:(shaders|post_effect)\//;

/** Lists each shader that may no longer fit, because the game's own, or what it includes, has changed. */
export async function listShaders(draft: Draft): Promise<void> {
  const { from, to } = draft;
  const own = draft.ids(SHADER);
  if (own.length === 0) return;
  const shared = [...from.ids].filter((file) => SHADER.test(file) && to.ids.has(file));
  const [old, now] = await Promise.all([from.read(shared), to.read(shared)]);
  const kept = new Set(shared.filter((_, at) => old[at].join() === now[at].join()));
  const hasChanged = (file: Id): boolean => (from.ids.has(file) || to.ids.has(file)) && !kept.has(file);
  const includesChanged = [...from.ids].some((file) => file.includes(':shaders/include/') && hasChanged(file));
  for (const file of own.filter((each) => includesChanged || hasChanged(each))) {
    const cause =
      from.ids.has(file) && !to.ids.has(file)
        ? `${to.version.id} has no such file, so it does nothing there`
        : `The game's shaders have changed by ${to.version.id}, and one that no longer fits fails the whole pack`;
    draft.warn(
      file,
      'upgrade/shader',
      `${cause}. It is kept as it is: make your change again in the new version's files.`,
    );
  }
}
