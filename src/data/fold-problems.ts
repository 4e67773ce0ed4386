import { namespaceOf, pathOf } from '../core/identifier.ts';
import type { Problem } from '../core/problem.ts';
import { ONCE_PLURAL } from '../core/version-rules.ts';
import { OLD_DIALECT } from './notes.ts';

const PLURAL = new RegExp(`^([^/]+/(?:${ONCE_PLURAL.join('|')}))s/`);
const MOST_NAMED = 3;

/** 'a/predicate/b.json', whatever the overlay and the folder's spelling. */
function fileOf({ path }: Problem): string {
  return path.replace(/^(.*?\/)?data\//, '').replace(PLURAL, '$1/');
}

function fileMissed({ missing }: Problem): string | undefined {
  if (!missing?.directory) return undefined;
  return `${namespaceOf(missing.id)}/${missing.directory}/${pathOf(missing.id)}${missing.extension}`;
}

function withOthers(problem: Problem, others: readonly Problem[], verbs: readonly [string, string]): Problem {
  const paths = [...new Set(others.map(({ path }) => path))].filter((path) => path !== problem.path);
  if (paths.length === 0) return problem;
  const count = paths.length === 1 ? `1 more file ${verbs[0]}` : `${paths.length} more files ${verbs[1]}`;
  const named = [...paths.sort().slice(0, MOST_NAMED), ...(paths.length > MOST_NAMED ? ['…'] : [])].join(', ');
  return { ...problem, message: `${problem.message} ${count}: ${named}` };
}

/**
 * One cause is one problem. What fails for want of a broken file is counted with that file, and so are a pack's files
 * that want the same absent one, or are all in an older dialect.
 */
export function foldProblems(problems: readonly Problem[]): Problem[] {
  const isLoss = ({ severity, code }: Problem): boolean => /^(error|fatal)$/.test(severity) && code !== OLD_DIALECT;
  const lost = new Map(problems.filter(isLoss).map((problem) => [fileOf(problem), problem]));
  function rootOf(problem: Problem): Problem {
    const seen = new Set([problem]);
    let root = problem;
    for (let next = lost.get(fileMissed(root) ?? ''); next; next = lost.get(fileMissed(root) ?? '')) {
      if (seen.has(next)) return problem;
      seen.add(next);
      root = next;
    }
    return root;
  }

  const groups = new Map<Problem | string, Problem[]>();
  for (const problem of problems) {
    const root = rootOf(problem);
    const shared = root.code === OLD_DIALECT ? OLD_DIALECT : fileMissed(root);
    const key = shared === undefined ? root : `${root.pack} ${root.code} ${shared}`;
    if (!groups.get(key)?.push(problem)) groups.set(key, [problem]);
  }
  return [...groups.values()].map((group) => {
    const roots = group.filter((problem) => rootOf(problem) === problem);
    const first = roots.reduce((a, b) => (b.path < a.path ? b : a));
    return withOthers(first, group, roots.length > 1 ? ['is like it', 'are like it'] : ['needs it', 'need it']);
  });
}
