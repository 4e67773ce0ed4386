export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error(`--port must be from 0 to 65535, not "${text}".`);
  return Number(text);
}
