import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { initPng } from '../assets/image/png.ts';
import { assetTasks } from '../assets/listeners.ts';
import { serveTasks } from '../reload/worker-protocol.ts';
import { initHash } from '../zpak/hash.ts';

serveTasks(self as unknown as Worker, assetTasks, Promise.all([initPng(pngWasm), initHash()]));
