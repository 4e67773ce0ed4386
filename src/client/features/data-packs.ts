import type { Feature, FeatureParts } from './feature.ts';

export function startDataPacks(_parts: FeatureParts): Feature {
  return {};
}
