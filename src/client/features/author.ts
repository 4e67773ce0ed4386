import type { Feature, FeatureParts } from './feature.ts';

export function startAuthor(_parts: FeatureParts): Feature {
  return {};
}
