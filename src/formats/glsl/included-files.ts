import { fileIdOf, type Id, namespaceOf, parseId, pathOf } from '../../core/identifier.ts';
import type { ShaderFile } from './source.ts';

/** The files that a shader may include, whichever of its branches are taken. */
export function includesOf({ id, text }: Pick<ShaderFile, 'id' | 'text'>): Id[] {
  const names = text.matchAll(/#\s*(?:include|moj_import)\s*(<.*?>|".*?")/g);
  return [...names].flatMap(([, name]) => includedId(name, id) ?? []);
}

/** `<namespace:file>` lies in `shaders/include`, and `"file"` beside the file that names it. */
export function includedId(text: string, importer: Id): Id | undefined {
  const [, absolute, relative] = /^(?:<(.+?)>|"(.+?)")/.exec(text) ?? [];
  if (!relative) {
    const name = parseId(absolute ?? '?');
    return name && fileIdOf(name, 'shaders/include', '');
  }
  const steps = pathOf(importer).split('/').slice(0, -1);
  for (const step of relative.split('/')) {
    if (step === '..') steps.pop();
    else if (step !== '.') steps.push(step);
  }
  return parseId(`${namespaceOf(importer)}:${steps.join('/')}`);
}
