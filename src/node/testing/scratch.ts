import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export function writeTree(root, files) {
  for (const [path, data] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), data);
  }
}

/** A real folder that holds these files until the test ends. */
export function scratch(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'restitch-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  writeTree(root, files);
  return root;
}

export function readTree(root, encoding = 'utf8') {
  const paths = readdirSync(root, { recursive: true }).filter((path) => statSync(join(root, path)).isFile());
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path), encoding)]));
}
