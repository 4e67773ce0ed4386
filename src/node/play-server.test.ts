import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startPlayServer } from './play-server.ts';

test('the bridge is bound to loopback alone', async () => {
  const client = mkdtempSync(join(tmpdir(), 'restitch-client-'));
  onTestFinished(() => rmSync(client, { recursive: true }));
  writeFileSync(join(client, 'index.html'), '');
  const { server } = await startPlayServer({ client, port: 0, packs: [] });
  onTestFinished(() => void server.close());
  expect(server.address().address).toBe('127.0.0.1');
});
