import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { listenerOf, swapping } from '../../reload/listener.ts';
import { eagerExecutor } from '../../reload/main-executor.ts';
import { startReload } from '../../reload/reload.ts';
import { SharedState } from '../../reload/shared-state.ts';
import { inlineRunner } from '../../reload/tasks.ts';
import { snapshotOf } from '../../resources/testing/snapshot-of.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { compileError, linkError } from './blame.ts';
import { shadersListener } from './listener.ts';
import { PROGRAM_NAMES, type ProgramSources } from './programs.ts';
import { shaderTasks } from './tasks.ts';

const OURS = 'assets/restitch/shaders';
const folder = new URL(`../../../packs/restitch/${OURS}/`, import.meta.url);
const builtIn = Object.fromEntries(
  ['core', 'include'].flatMap((directory) =>
    readdirSync(new URL(directory, folder)).map((name) => [
      `${OURS}/${directory}/${name}`,
      readFileSync(new URL(`${directory}/${name}`, folder), 'utf8'),
    ]),
  ),
);
const SKY = `${OURS}/core/sky.fsh`;
const LIGHT = `${OURS}/include/light.glsl`;

async function load(files, { previous = undefined, resourceFormat = 97, base = {} } = {}) {
  let sources: ProgramSources | undefined;
  const listener = listenerOf(
    shadersListener,
    swapping((value) => {
      sources = value;
    }),
  );
  const packs = [
    { id: 'vanilla', files: { ...builtIn, ...base } },
    { id: 'file/a', files },
  ];
  const outcome = await startReload({
    snapshot: snapshotOf(packs, previous?.snapshot),
    listeners: [listener],
    runner: inlineRunner(shaderTasks),
    executor: eagerExecutor(),
    shared: new SharedState().set(ASSET_SETTINGS, { resourceFormat }),
    previous,
  }).outcome;
  return { ...outcome, sources };
}

const textOf = (stage) => stage.map(({ text }) => text).join('\n');
const logAt = (stage, text) => `ERROR: 0:${stage.findIndex((line) => line.text.includes(text)) + 1}: 'x' : oops\n\0`;

test('our own shaders load without a problem, each layer with its defines', async () => {
  const { sources, problems } = await load({});
  expect(problems).toEqual([]);
  expect(textOf(sources.cutout.fragment)).toMatch(/^#version 300 es\n#define ALPHA_CUTOUT 0.5\n/);
  expect(textOf(sources.solid.vertex)).toContain('vec3 skyColor(');
});

test('an edit gives new sources only to the programs that it reaches', async () => {
  const first = await load({});
  const second = await load(
    { [LIGHT]: 'vec3 lightColor(vec2 l) { return vec3(1.0); }' },
    { previous: first.generation },
  );
  const changed = PROGRAM_NAMES.filter((name) => second.sources[name] !== first.sources[name]);
  expect(changed).toEqual(expect.arrayContaining(['solid', 'cutout', 'translucent']));
  expect(changed.filter((name) => ['sky', 'stars', 'outline', 'clouds'].includes(name))).toEqual([]);
  expect(second.work.filesRead).toBe(1);
});

test('a BOM, CRLF and comments with accents give the code of the clean file', async () => {
  const saved = `\uFEFF// Café\r\n/* #include <a:b.glsl>\r\n#include <a:b.glsl> */\r\n${builtIn[SKY].replaceAll('\n', '\r\n')}`;
  const [clean, messy] = [await load({}), await load({ [SKY]: saved })];
  expect(textOf(messy.sources.sky.fragment)).toBe(textOf(clean.sources.sky.fragment));
});

test.each([
  ['#version 330', 'shader/version', 1],
  ['', 'shader/version', 1],
  ['#version 300 es\n\n#include <mine:absent.glsl>', 'shader/missing-include', 3],
  ['#version 300 es\n#include "fog.glsl"', 'shader/bad-include', 2],
  ['#version 300 es\n#include <fog.glsl>', 'shader/bad-include', 2],
  ['#version 300 es\n#moj_import <restitch:fog.glsl>', 'shader/bad-include', 2],
])('%j is fatal', async (text, code, line) => {
  expect((await load({ [SKY]: text })).problems[0]).toMatchObject({
    severity: 'fatal',
    pack: 'file/a',
    path: SKY,
    code,
    line,
  });
});

test('a cycle of includes is named where it closes', async () => {
  const path = 'assets/mine/shaders/include/b.glsl';
  const { problems } = await load({ [LIGHT]: '#include <mine:b.glsl>', [path]: '\n#include <restitch:light.glsl>' });
  expect(problems[0]).toMatchObject({ code: 'shader/include-cycle', path, line: 2 });
});

describe("the driver's errors", () => {
  test('name the include and its own line', async () => {
    const { vertex } = (await load({ [LIGHT]: '/* a\nb */\n\n#line 70\nbroken' })).sources.solid;
    expect(compileError(vertex, logAt(vertex, 'broken')).problem).toMatchObject({
      pack: 'file/a',
      path: LIGHT,
      line: 5,
      message: "The shader does not compile: 'x' : oops",
    });
  });

  test('blame the pack that broke a line of ours', async () => {
    const { vertex } = (await load({ [LIGHT]: 'float unrelated;' })).sources.solid;
    const { problem } = compileError(vertex, logAt(vertex, 'lightColor('));
    expect(problem).toMatchObject({ pack: 'file/a', path: LIGHT });
    expect(problem.message).toMatch(/terrain\.vsh:\d+/);
  });

  test('of linking name the declaration', async () => {
    const { sources } = await load({ [SKY]: '#version 300 es\nin vec3 ray;\nin vec2 extra;' });
    const { problem } = linkError(sources.sky, 'FRAGMENT varying extra does not match any VERTEX varying');
    expect(problem).toMatchObject({ code: 'shader/link', pack: 'file/a', path: SKY, line: 3 });
  });
});

test.each([
  ['terrain.vsh', 'layout(location = 0) in vec3 Position;', 97, 'info'],
  ['terrain.vsh', '#moj_import <minecraft:fog.glsl>', 97, 'warning'],
  ['text.vsh', 'in vec3 Position;', 97, 'warning'],
  ['rendertype_solid.vsh', '#moj_import <fog.glsl>', 97, 'info'],
  ['terrain.vsh', '#moj_import <minecraft:fog.glsl>', 84, 'info'],
  ['terrain.vsh', '#include <minecraft:fog.glsl>', 84, 'warning'],
])("the game's %s with %j in format %i is not run: %s", async (name, text, resourceFormat, severity) => {
  const path = `assets/minecraft/shaders/core/${name}`;
  const base = { 'assets/minecraft/shaders/core/terrain.vsh': '#version 330' };
  const { ok, problems } = await load({ [path]: text }, { resourceFormat, base });
  expect(ok).toBe(true);
  expect(problems).toMatchObject([{ severity, pack: 'file/a', path }]);
});
