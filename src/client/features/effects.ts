import type { Feature, FeatureParts } from './feature.ts';

export function startEffects(_parts: FeatureParts): Feature {
  return {};
}
