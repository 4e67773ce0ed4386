import { basename, resolve } from 'node:path';
import { chromium, type Page } from 'playwright';
import type { SpriteOrigin } from '../../authoring/diff/sprite-origins.ts';
import { checkSize, type Picture, type Shot, type ShotOptions } from '../../authoring/pictures/shot.ts';
import { describeProblem, messageOf, type Problem } from '../../core/problem.ts';
import type { ReloadReport } from '../../reload/report.ts';
import { BUILT_CLIENT } from '../built-client.ts';
import { type PlayOptions, startPlayServer } from '../play-server.ts';
import { BROWSER_ARGS } from './browser-args.ts';
import { findBrowser } from './find-browser.ts';

export { NoBrowserError } from './find-browser.ts';

/** The page's renderer, with one stack of packs. */
export interface Studio {
  /** Those of the load. */
  readonly problems: readonly Problem[];
  /** Of 'connected', 'emissive' and 'random', those that the packs have, drawn or not. */
  readonly modTextures: readonly string[];
  /** Where the pictures so far differ from the game's, as the page would have said. */
  warnings(): Promise<string[]>;
  /** Every item, block, mob and screen. */
  list(): Promise<Shot[]>;
  /** What draws one of these files, such as 'minecraft:models/block/cube.json'. */
  reachedBy(files: Iterable<string>): Promise<Shot[]>;
  spriteOrigins(): Promise<SpriteOrigin[]>;
  /** In order. */
  take(
    shots: readonly Shot[],
    options: ShotOptions,
    onPicture: (picture: Picture, at: number) => unknown,
  ): Promise<void>;
}

/** The game would not load the packs, so there is nothing to picture. */
export class PacksFailedError extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    const cause = problems.find(({ severity }) => severity === 'fatal') ?? problems[0];
    super(`The packs do not load. ${cause ? describeProblem(cause) : 'restitch check tells why.'}`);
    this.problems = problems;
  }
}

/** As far as it is used here. */
declare const restitch: {
  reloads(): ReloadReport[];
  onReload(listener: (report: ReloadReport) => void): void;
  selection(): string[];
  stats(): Promise<unknown>;
  dedicateToPictures(withoutMods: boolean): Promise<string[]>;
  spriteOrigins(): Promise<SpriteOrigin[]>;
  pictureWarnings(): Promise<string[]>;
  shots(files?: string[]): Promise<Shot[]>;
  pictures(shots: readonly Shot[], options: ShotOptions): Promise<Picture[]>;
};

/** The smallest on which every screen fits. */
const VIEWPORT = { width: 480, height: 270 };
/** One call to the page takes so many icons of the usual size. */
const ICONS_A_CALL = 64;
const USUAL_SIZE = 128;

/** Opens the client in a headless browser, with a profile of its own that is gone afterwards. */
export async function withStudio<Result>(
  stack: Partial<Pick<PlayOptions, 'packs' | 'base' | 'installation' | 'build' | 'client'>> & {
    readonly withoutMods?: boolean;
  },
  use: (studio: Studio) => Promise<Result>,
): Promise<Result> {
  const executablePath = findBrowser(chromium.executablePath());
  const { server, url } = await startPlayServer({ client: BUILT_CLIENT, ...stack, port: 0 });
  try {
    const browser = await chromium.launch({ executablePath, args: BROWSER_ARGS }).catch((cause) => {
      throw new Error(`${executablePath} does not start. ${causeOf(cause)}`, { cause });
    });
    try {
      const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-US' });
      page.setDefaultTimeout(0);
      await page.goto(url);
      return await use(await studioIn(page, stack.packs ?? [], stack.withoutMods));
    } finally {
      await browser.close();
    }
  } finally {
    server.close();
    server.closeAllConnections();
  }
}

/** Playwright adds the call's name, a stack and a log. */
function causeOf(error: unknown): string {
  return messageOf(error)
    .split('\n')[0]
    .replace(/^\w+\.\w+: (\w*Error: )?/, '');
}

async function studioIn(page: Page, packs: readonly string[], withoutMods = false): Promise<Studio> {
  const failure = page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        if (restitch.reloads().some(({ ok }) => !ok)) resolve();
        restitch.onReload(({ ok }) => ok || resolve());
      }),
  );
  /** The page takes failed packs back and goes on, which here would give pictures of the base. */
  async function judged<Value>(call: Promise<Value>): Promise<Value> {
    const [outcome] = await Promise.allSettled([Promise.race([call, failure])]);
    const failed = await page.evaluate(() => restitch.reloads().find(({ ok }) => !ok)).catch(() => undefined);
    if (failed) throw new PacksFailedError(failed.problems);
    if (outcome.status === 'fulfilled') return outcome.value as Value;
    throw new Error(`The browser failed: ${causeOf(outcome.reason)}`, { cause: outcome.reason });
  }

  const modTextures = await judged(
    page.evaluate(async (isPlain) => {
      // It rejects if the page cannot start, and by its end the features are there.
      await restitch.stats();
      return restitch.dedicateToPictures(isPlain);
    }, withoutMods),
  );
  const [problems, selection] = await page.evaluate(
    () => [restitch.reloads().at(-1)?.problems ?? [], restitch.selection()] as const,
  );
  const dropped = packs.map((path) => `file/${basename(resolve(path))}`).filter((id) => !selection.includes(id));
  if (dropped.length > 0) throw new PacksFailedError(problems.filter(({ pack }) => dropped.includes(pack)));

  return {
    problems,
    modTextures,
    spriteOrigins: () => judged(page.evaluate(() => restitch.spriteOrigins())),
    warnings: () => page.evaluate(() => restitch.pictureWarnings()),
    list: () => judged(page.evaluate(() => restitch.shots())),
    reachedBy: (files) => judged(page.evaluate((ids) => restitch.shots(ids), [...files])),
    async take(shots, options, onPicture) {
      checkSize(options.size);
      const most = Math.ceil(ICONS_A_CALL * Math.min(1, (USUAL_SIZE / (options.size ?? USUAL_SIZE)) ** 2));
      for (let at = 0; at < shots.length; ) {
        const next = shots.slice(at, at + most);
        const other = next.findIndex(({ kind }) => kind !== 'item');
        const batch = other < 0 ? next : next.slice(0, Math.max(1, other));
        const taking = page.evaluate(([some, how]) => restitch.pictures(some, how), [batch, options] as const);
        for (const picture of await judged(taking)) await onPicture(picture, at++);
      }
    },
  };
}
