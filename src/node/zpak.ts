// What `restitch/zpak` is in Node.
export * from '../zpak/index.ts';
export { type FileSource, openFileSource } from './file-source.ts';
export { nativeCodec } from './native-deflate.ts';
export { packFolder, packToFile } from './pack-folder.ts';
export { type UnpackOptions, unpack } from './unpack.ts';
