import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { againstUnzip } from './check.ts';

/** `restitch render --items`, with the start of its browser. */
export async function benchRender(jar: string, packs: readonly string[], scratch: string): Promise<boolean> {
  const output = join(scratch, 'pictures');
  const met = await againstUnzip(['render', ...packs, '--base', jar, '--items', '-o', output], [jar, ...packs], 30);
  const written = readdirSync(output, { recursive: true }).filter((path) => String(path).endsWith('.png'));
  console.log(`  ${written.length} pictures`);
  return met;
}
