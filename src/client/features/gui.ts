import type { Feature, FeatureParts } from './feature.ts';

export function startGui(_parts: FeatureParts): Feature {
  return {};
}
