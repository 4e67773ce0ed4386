import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { decodeOtherImagesWith } from '../assets/image/other-formats.ts';
import { assetTasks } from '../assets/listeners.ts';
import { decodeOtherImage } from '../browser/decode-other-image.ts';
import { initPng } from '../formats/png/png.ts';
import { serveTasks } from '../reload/worker-protocol.ts';
import { initHash } from '../zpak/hash.ts';

decodeOtherImagesWith(decodeOtherImage);
serveTasks(self as unknown as Worker, assetTasks, Promise.all([initPng(pngWasm), initHash()]));
