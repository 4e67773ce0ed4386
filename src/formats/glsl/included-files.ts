import { fileIdOf, type Id, parseId } from '../../core/identifier.ts';

/** The files that a shader may include, whichever of its branches are taken. */
export function includesOf(text: string): Id[] {
  return [...text.matchAll(/#\s*(?:include|moj_import)\s*(<.*?>)/g)].flatMap(([, name]) => includedId(name) ?? []);
}

export function includedId(text: string): Id | undefined {
  const name = parseId(/^<(.+)>$/.exec(text)?.[1] ?? '?');
  return name && fileIdOf(name, 'shaders/include', '');
}
