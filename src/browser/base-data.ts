import { LayeredMap } from '../core/layered-map.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { GameVersion } from '../core/versions.ts';
import type { PackFile, PackFiles, RawFile } from '../packs/pack-files.ts';
import { answerCalls, call } from './port-calls.ts';

/** The files that the `vanilla` data pack is made of. */
export interface BaseData {
  readonly files: PackFiles;
  readonly version: GameVersion;
}

/** Each listing has a number. `have` is the last that the worker was sent. */
type Question = { readonly have: number } | { readonly listing: number; readonly paths: readonly string[] };

/** `lines` are left out if the worker has them. One string, as posting thousands of objects would cost a frame. */
interface Listing {
  readonly number: number;
  readonly version: GameVersion;
  readonly lines?: string;
}

async function linesOf({ files }: PackFiles): Promise<string> {
  const lines: string[] = [];
  await forEachSliced(files.values(), ({ path, size, key }) => {
    if (path.startsWith('data/')) lines.push(JSON.stringify({ path, size, key }));
  });
  return `[${lines.join()}]`;
}

/** The page's half: a pack's files cannot be posted, so the server's worker asks for them through this port. */
export function serveBaseData(port: MessagePort, current: () => Promise<BaseData>): void {
  const listed = new Map<number, PackFiles>();
  let latest = 0;
  async function answer(question: Question): Promise<Listing | RawFile[]> {
    if ('paths' in question)
      return listed.get(question.listing)?.read(question.paths) ?? Promise.reject(new Error('The base has changed.'));
    const { files, version } = await current();
    if (listed.get(latest)?.files !== files.files) {
      listed.delete(latest);
      listed.set(++latest, files);
    }
    return { number: latest, version, lines: question.have === latest ? undefined : await linesOf(files) };
  }
  answerCalls(port, answer);
}

/** The worker's half. The function gives the same object for as long as the base stays. */
export function remoteBaseData(port: MessagePort): () => Promise<BaseData> {
  const ask = <Answer>(question: Question): Promise<Answer> => call(port, question);
  let last: { readonly number: number; readonly base: BaseData } | undefined;
  return async () => {
    const { number, version, lines = '[]' } = await ask<Listing>({ have: last?.number ?? 0 });
    if (number !== last?.number) {
      const files = LayeredMap.of(new Map((JSON.parse(lines) as PackFile[]).map((file) => [file.path, file])));
      last = { number, base: { version, files: { files, read: (paths) => ask({ listing: number, paths }) } } };
    }
    return last.base;
  };
}
