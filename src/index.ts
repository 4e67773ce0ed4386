// The `restitch` entry point: the pipeline without the game. It runs in a page, a worker and Node.
export { handleSource } from './browser/handle-sources.ts';
export { webWorkers } from './browser/spawn-worker.ts';
export { compareIds, fileIdOf, type Id, idOfFile, namespaceOf, parseId, pathOf } from './core/identifier.ts';
export { LayeredMap } from './core/layered-map.ts';
export {
  ContentError,
  describeLocation,
  type Fault,
  FaultError,
  type Problem,
  problemAt,
  type Severity,
  SurroundingsError,
} from './core/problem.ts';
export { findVersion, type GameVersion, LATEST_VERSION, type Tree } from './core/versions.ts';
export { JsonCursor } from './formats/json/cursor.ts';
export { type JsonDialect, JsonDocument, parseJson } from './formats/json/parse.ts';
export type { Folder } from './packs/folder/folder.ts';
export { type LoadedPack, loadPack, type PackInfo } from './packs/load-pack.ts';
export { memoryFiles } from './packs/memory-files.ts';
export { openArchive } from './packs/open-archive.ts';
export type { StackedPack } from './packs/pack.ts';
export type { PackFiles, RawFile } from './packs/pack-files.ts';
export { archiveSource, folderSource, type PackSource } from './packs/pack-source.ts';
export { unpackFile } from './packs/unpack-file.ts';
export { applyOnly } from './reload/apply-only.ts';
export { jsonFolder, loadFolder } from './reload/json-folder.ts';
export { type Listener, listenerOf, type Preparer, type Staged, swapping } from './reload/listener.ts';
export { eagerExecutor, MainExecutor, type Steps } from './reload/main-executor.ts';
export type { PrepareContext } from './reload/prepare-context.ts';
export { type Generation, type ReloadOutcome, startReload } from './reload/reload.ts';
export { createReloader, type Reloader, type ReloaderOptions } from './reload/reloader.ts';
export { SharedState, stateKey } from './reload/shared-state.ts';
export { inlineRunner, type LoadedJob, type TaskRunner, type TaskTable } from './reload/tasks.ts';
export { type SpawnWorker, WorkerPool } from './reload/worker-pool.ts';
export { serveTasks } from './reload/worker-protocol.ts';
export { idMatcherOf } from './resources/id-matcher.ts';
export { openSnapshot } from './resources/open-snapshot.ts';
export type { Resource, Snapshot } from './resources/snapshot.ts';
export { resourceTasks } from './resources/tasks.ts';
export { initHash } from './zpak/hash.ts';
export { blobSource } from './zpak/range-source.ts';
