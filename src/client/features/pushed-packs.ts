import type { Feature, FeatureParts } from './feature.ts';

export function startPushedPacks(_parts: FeatureParts): Feature {
  return {};
}
