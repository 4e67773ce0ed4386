import type { Feature, FeatureParts } from './feature.ts';

export function startEntities(_parts: FeatureParts): Feature {
  return {};
}
