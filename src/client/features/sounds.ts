import type { Feature, FeatureParts } from './feature.ts';

export function startSounds(_parts: FeatureParts): Feature {
  return {};
}
