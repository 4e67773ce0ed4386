import pngWasm from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm?url';
import { coverageTasks } from '../../authoring/coverage/tasks.ts';
import { diffTasks } from '../../authoring/diff/tasks.ts';
import { initPng } from '../../formats/png/png.ts';
import { serveTasks } from '../../reload/worker-protocol.ts';
import { initHash } from '../../zpak/hash.ts';

serveTasks(self as unknown as Worker, { ...diffTasks, ...coverageTasks }, Promise.all([initPng(pngWasm), initHash()]));
