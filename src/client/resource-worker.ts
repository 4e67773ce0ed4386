import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { decodeOtherImagesWith } from '../assets/image/other-formats.ts';
import { assetTasks } from '../assets/listeners.ts';
import { decodeOtherImage } from '../browser/decode-other-image.ts';
import { openPreparedStore } from '../browser/prepared-store.ts';
import { initPng } from '../formats/png/png.ts';
import { keepingPrepared } from '../reload/prepared.ts';
import { serveTasks } from '../reload/worker-protocol.ts';
import { initHash } from '../zpak/hash.ts';

decodeOtherImagesWith(decodeOtherImage);
// The name of this script holds a hash of all the code that it imports.
const tasks = keepingPrepared(assetTasks, openPreparedStore(), self.location.href);
serveTasks(self as unknown as Worker, tasks, Promise.all([initPng(pngWasm), initHash()]));
