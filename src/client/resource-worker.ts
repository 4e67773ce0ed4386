import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { assetTasks } from '../assets/listeners.ts';
import { initPng } from '../formats/png/png.ts';
import { serveTasks } from '../reload/worker-protocol.ts';
import { initHash } from '../zpak/hash.ts';

serveTasks(self as unknown as Worker, assetTasks, Promise.all([initPng(pngWasm), initHash()]));
