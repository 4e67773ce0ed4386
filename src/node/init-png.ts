import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initPng } from '../formats/png/png.ts';

export async function initPngInNode(): Promise<void> {
  await initPng(await readFile(createRequire(import.meta.url).resolve('@jsquash/png/codec/pkg/squoosh_png_bg.wasm')));
}
