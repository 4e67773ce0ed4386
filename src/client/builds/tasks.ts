import { ChunkMaker } from '../../authoring/builds/chunk-maker.ts';
import { isBuild, openBuild } from '../../authoring/builds/open-build.ts';
import { withOpenView } from '../../authoring/builds/open-view.ts';
import type { ChunkRequest } from '../../authoring/builds/shown-chunk.ts';
import { type BuildSource, inputOf } from '../../browser/build-input.ts';
import type { Id } from '../../core/identifier.ts';
import { blockIn } from '../../formats/builds/block-at.ts';
import type { Build, BuildInfo, Place, Position, WorldPack } from '../../formats/builds/build.ts';
import type { WorldData } from './world-data.ts';

/** A worker reads one build. */
let opened: { readonly build: Build; readonly maker: ChunkMaker } | undefined;

function reading(): NonNullable<typeof opened> {
  if (!opened) throw new Error('Its reader has stopped. Open it again.');
  return opened;
}

export const buildTasks = {
  recognise: async (source: BuildSource) => isBuild(await inputOf(source)),
  async open(source: BuildSource): Promise<BuildInfo> {
    const build = await openBuild(await inputOf(source));
    opened = { build, maker: new ChunkMaker(build) };
    const { start } = build.info;
    return { ...build.info, start: start && (await withOpenView(build, start)) };
  },
  chunks: (request: ChunkRequest) => reading().maker.make(request),
  async placeIn(dimension: Id): Promise<Place | undefined> {
    const place = await reading().build.placeIn(dimension);
    return place && withOpenView(reading().build, place);
  },
  async blockAt({ dimension, at: [x, y, z] }: { dimension: Id; at: Position }): Promise<string> {
    return blockIn((await reading().build.chunk(dimension, x >> 4, z >> 4)).chunk, x, y, z);
  },
  pack: (pack: WorldPack) => reading().build.readPack(pack),
  async data(base: MessagePort): Promise<WorldData | undefined> {
    const [{ worldData }, { remoteBaseData }] = await Promise.all([
      import('./world-data.ts'),
      import('../../browser/base-data.ts'),
    ]);
    return worldData(reading().build, remoteBaseData(base));
  },
};
