import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { rulesFor } from '../../../core/version-rules.ts';
import { folderFiles } from '../../../node/pack-folder.ts';
import { pipelinesFor } from '../pipelines.ts';

const ROOT = fileURLToPath(new URL('../../../../packs/vanilla/', import.meta.url));
const FOLDER = 'assets/minecraft/shaders/';

export const isShaderPath = (path) => /^assets\/minecraft\/(shaders|post_effect)\//.test(path);

/** Which of the built-in pairs does the job of an older one. The first match counts. */
const STAND_INS = [
  [/^(rendertype_(solid|cutout|translucent|tripwire)|terrain)/, 'block'],
  [/glint/, 'position_tex'],
  [/translucent_cull/, 'item'],
  [/entity|armor|eyes|swirl|breeze/, 'entity'],
  [/text_background|clouds/, 'position_color'],
  [/rendertype_text/, 'text'],
  [/color_tex|tex_color/, 'position_tex_color'],
  [/gateway/, 'rendertype_end_portal'],
  [/rendertype_gui/, 'gui'],
  [/^position$/, 'stars'],
];

const QUAD = `#version 330
in vec3 Position;
out vec2 texCoord;
void main() { texCoord = Position.xy; gl_Position = vec4(2 * texCoord - 1, 0, 1); }`;
const LIGHTMAP = `#version 330
layout(std140) uniform LightmapInfo { float SkyFactor; };
in vec2 texCoord;
out vec4 fragColor;
void main() { fragColor = vec4(vec3(max(texCoord.x, texCoord.y * SkyFactor)), 1); }`;

/** One of our shaders in the dialect of an older game. */
export function inDialect(text, resourceFormat) {
  const rules = rulesFor(resourceFormat);
  if (rules.shaderc) return text;
  let code = text
    .replace(/^#extension.*/gm, '')
    .replace(/layout\(location = \d+\) /g, '')
    .replaceAll('#include <minecraft:', rules.sharedShaderPairs ? '#moj_import <minecraft:' : '#moj_import <')
    .replaceAll('gl_VertexIndex', 'gl_VertexID');
  if (!rules.chunkSections) code = code.replace('in float LineWidth;', 'const float LineWidth = 2.5;');
  if (rules.uniformBlocks) return code;
  return code
    .replace(/layout\(std140\) uniform \w+ \{([^}]*)\};/g, (_, members) => members.replace(/\w+ \w+;/g, 'uniform $&'))
    .replace(/uniform float Fog(RenderDistance|Sky|Clouds)\w+;/g, '')
    .replace(/Fog(?:Environmental|RenderDistance|Sky|Clouds)(Start|End)/g, 'Fog$1')
    .replaceAll('ModelOffset', rules.sharedShaderPairs ? 'ModelOffset' : 'ChunkOffset');
}

/** The built-in shaders by path, rewritten to the names, dialect and JSON programs of a jar of this format. */
export function eraShaders(resourceFormat = 97) {
  const rules = rulesFor(resourceFormat);
  const paths = folderFiles(ROOT).flatMap(({ path }) => (isShaderPath(path) ? path : []));
  const ours = Object.fromEntries(paths.map((path) => [path, readFileSync(ROOT + path, 'utf8')]));
  if (rules.shaderc) return ours;
  const kept = paths.filter((path) => path.includes('/include/') || (rules.screenQuad && path.includes('/post')));
  const files = Object.fromEntries(kept.map((path) => [path, inDialect(ours[path], resourceFormat)]));
  const includes = Object.values(files).join();

  function sourceOf(name, extension) {
    if (name === 'blit_screen') return QUAD;
    if (name === 'lightmap' && !rules.itemShader) return LIGHTMAP;
    const own = name === 'rendertype_clouds' && rules.uniformBlocks ? 'clouds' : name;
    const isOurs = `${FOLDER}core/${own}.${extension}` in ours && (name !== 'terrain' || rules.chunkSections);
    return ours[`${FOLDER}core/${isOurs ? own : STAND_INS.find(([like]) => like.test(name))[1]}.${extension}`];
  }

  for (const { program, vertex, fragment, defines, samplers } of pipelinesFor(resourceFormat).values()) {
    const names = rules.sharedShaderPairs ? [vertex, fragment] : [program, program];
    const built = {
      ...(!rules.sharedShaderPairs && defines),
      ...(/intensity/.test(names[0]) && { IS_GRAYSCALE: '' }),
      ...(/see_through/.test(names[0]) && { IS_SEE_THROUGH: '' }),
    };
    const head = Object.entries(built).map((define) => `\n#define ${define.join(' ')}`);
    const texts = ['vsh', 'fsh'].map((extension, at) => {
      const text = inDialect(sourceOf(names[at], extension), resourceFormat).replace('\n', `${head.join('')}\n`);
      files[`${FOLDER}core/${names[at]}.${extension}`] = text;
      return text;
    });
    if (rules.fixedPipelines) continue;
    const [first, second] = names.map((name) => (rules.sharedShaderPairs ? `minecraft:core/${name}` : name));
    files[`${FOLDER}core/${program}.json`] = JSON.stringify({
      vertex: first,
      fragment: second,
      defines: { values: defines },
      samplers: samplers.map((name) => ({ name })),
      uniforms: uniformsIn(includes + texts.join()),
    });
  }
  return files;
}

/** As a JSON program lists them. */
export function uniformsIn(code) {
  return Array.from(code.matchAll(/uniform (?:float|int|i?vec(\d)|mat(\d)) (\w+);/g), ([, rows, side, name]) => ({
    name,
    type: 'float',
    count: side ? side ** 2 : Number(rows ?? 1),
    values: [0],
  }));
}
