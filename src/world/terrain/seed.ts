/** A whole number of 32 bits is itself, any other text is hashed, and none is a random seed. */
export function seedOf(text: string): number {
  const trimmed = text.trim();
  if (trimmed === '') return crypto.getRandomValues(new Int32Array(1))[0];
  if (String(Number(trimmed) | 0) === trimmed) return Number(trimmed);
  return trimmed.split('').reduce((hash, unit) => (Math.imul(hash, 31) + unit.charCodeAt(0)) | 0, 0);
}
