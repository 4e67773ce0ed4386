import { mat4, vec3 } from 'gl-matrix';
import { bindFramebufferInfo } from 'twgl.js';
import { BLOCKS_ATLAS } from '../../assets/atlases/atlas.ts';
import { type Origin, originsOf, type Piece } from '../../assets/entities/piece.ts';
import { type GuiPicture, intersection } from '../../assets/gui/elements.ts';
import { SLOT } from '../../assets/gui/geometry.ts';
import { blockOrigin } from '../../assets/items/pieces.ts';
import { pickIndex } from '../../assets/models/weighted-pick.ts';
import type { PipelineName } from '../../assets/shaders/pipelines.ts';
import type { Sighting, Subject, UsedProgram } from '../../assets/sighting.ts';
import { FLAGS, INVISIBLE } from '../../core/blocks/traits.ts';
import { RADIANS } from '../../world/pose.ts';
import type { Frame } from '../frame.ts';
import type { WatchedCall } from '../gl/pipelines.ts';
import { type Layer, PHASES, type Phase } from '../layer.ts';
import type { Looks } from '../level/looks.ts';
import type { SectionMesh } from '../level/section-mesh.ts';
import { GLINTS } from '../models/model-batches.ts';
import type { PassContext } from '../passes/pass.ts';
import { Surface } from '../post/surface.ts';
import type { Renderer } from '../renderer.ts';
import { probeCall } from './probe.ts';
import { blockOfQuad, MODEL_REACH, readQuad, skinAt, spriteAt } from './read-back.ts';
import { ruleUses } from './rule-uses.ts';
import { type Source, Trace } from './trace.ts';

/** In pixels of the canvas, from its top left. */
export type Pixel = readonly [x: number, y: number];

interface Mark extends Source {
  readonly subject: Subject;
  readonly pipeline: PipelineName;
  readonly isOpaque: boolean;
}

/** The outline is Restitch's pointer, and effects only repaint what is there. */
const UNSEEN: readonly Phase[] = ['offscreen', 'outline', 'effects'];
const BEFORE_THE_WORLD: readonly Phase[] = ['hand', 'gui'];

/**
 * Draws a frame once more, onto a target of one pixel, and says what reached it: top first. Without a pixel it is what the
 * crosshair points at, in the world alone.
 */
export function inspectPixel(renderer: Renderer, layers: readonly Layer[], frame: Frame, pixel?: Pixel): Sighting[] {
  const whole = renderer.contextFor(frame);
  const { gl, resources, looks } = renderer;
  if (!whole || !looks) return [];
  const { pipelines, list } = whole;
  const [x, y] = (pixel ?? list.size.map((side) => side / 2)).map(Math.floor);
  const context = { ...whole, list: { ...list, meshes: list.meshes.filter(isNearRay(whole, [x, y])) } };
  const [trace, target, { tally }] = [new Trace(), new Surface(gl, [1, 1]), pipelines];
  const marks: Mark[] = [];

  function run(phase: Phase): void {
    for (const layer of layers) {
      trace.subject = { kind: 'scenery', phase };
      layer.passes[phase]?.(context);
    }
  }

  function sourceOf({ call: { mesh }, textures }: WatchedCall, quad: number): Source & { subject?: Subject } {
    const note = trace.noteOn(mesh, quad);
    const drawn = note || trace.subject?.kind !== 'scenery' ? undefined : readQuad(mesh, quad);
    if (!drawn) return note ?? {};
    const section = context.list.meshes.find(({ layers }) => [...layers.values()].some((each) => each.mesh === mesh));
    if (!section) return { skin: skinAt(resources, textures.Sampler0, drawn) };
    const page = section.atlas.pages.textures.indexOf((textures.Sampler0 as { texture: WebGLTexture }).texture);
    const sprite = spriteAt(section.atlas.atlas, page, drawn.uv);
    const found = blockOfQuad(frame.world, looks as Looks, section.origin, drawn, sprite);
    if (!found) return {};
    const uses = found.quads.flatMap((each) => ruleUses(frame, looks as Looks, found.subject.at, each, found.sprite));
    return { subject: found.subject, skin: { atlas: BLOCKS_ATLAS, sprite: found.sprite }, uses };
  }

  function watch(watched: WatchedCall): void {
    for (const { quad, isOpaque } of probeCall(gl, watched, [x, list.size[1] - 1 - y], list.size)) {
      const { subject = trace.subject as Subject, ...source } = sourceOf(watched, quad);
      marks.unshift({ ...source, subject, isOpaque, pipeline: watched.name });
    }
  }

  resources.trace = trace;
  pipelines.tally = { ...tally };
  try {
    run('offscreen');
    bindFramebufferInfo(gl, target.deep);
    pipelines.watch = watch;
    for (const phase of PHASES) {
      if (UNSEEN.includes(phase) || (!pixel && BEFORE_THE_WORLD.includes(phase))) continue;
      if (phase === 'sky' || BEFORE_THE_WORLD.includes(phase)) pipelines.clear();
      run(phase);
    }
  } finally {
    resources.trace = undefined;
    pipelines.watch = undefined;
    pipelines.tally = tally;
    target.dispose();
  }
  if (pixel && frame.gui) addItemsAt(marks, frame.gui, [x, y]);
  return sightingsOf(marks, trace, renderer);
}

/** Whoever points at a slot means its item, between the item's texels too. */
function addItemsAt(marks: Mark[], { elements, scale }: GuiPicture, pixel: Pixel): void {
  const [x, y] = pixel.map((side) => (side + 0.5) / scale);
  const orderOf = ({ subject }: Mark): number => (subject.kind === 'gui' ? elements.indexOf(subject.element) : -1);
  for (const [order, element] of elements.entries()) {
    if (element.kind !== 'figure' || !element.stack || element.pieces.length === 0) continue;
    // An oversized item's box is far larger than its slot.
    const { left, top, right, bottom } = intersection(element.bounds, element.clip);
    const isInSlot = element.size[0] === SLOT && x >= left && x < right && y >= top && y < bottom;
    if (!isInSlot || marks.some((mark) => orderOf(mark) === order)) continue;
    const under = marks.findIndex((mark) => orderOf(mark) < order);
    const mark = { subject: { kind: 'gui', element }, pipeline: element.pieces[0].pipeline, isOpaque: false } as const;
    marks.splice(under < 0 ? marks.length : under, 0, mark);
  }
}

/** Spares the probe the sections that lie far from the pixel's line of sight. */
function isNearRay({ frame, list: { size, view } }: PassContext, [x, y]: Pixel): (mesh: SectionMesh) => boolean {
  const step = (2 * Math.tan((frame.camera.fov * RADIANS) / 2)) / size[1];
  const ray = vec3.normalize(vec3.create(), [(x - size[0] / 2) * step, (size[1] / 2 - y) * step, -1]);
  vec3.transformMat4(ray, ray, mat4.transpose(mat4.create(), view.rotation));
  return ({ origin }) => {
    const middle = vec3.subtract(vec3.create(), vec3.add(vec3.create(), origin, [8, 8, 8]), view.eye);
    return vec3.length(vec3.cross(middle, middle, ray)) < (8 + MODEL_REACH) * Math.sqrt(3);
  };
}

/** A block is one thing, though the terrain and a block entity may each draw some of it. */
function keyOf(subject: Subject): unknown {
  if (subject.kind === 'block') return subject.at.join();
  return subject.kind === 'gui' ? subject.element : subject;
}

function sightingsOf(marks: readonly Mark[], trace: Trace, renderer: Renderer): Sighting[] {
  const opaque = marks.findIndex(({ isOpaque }) => isOpaque);
  // An author wants to know what a glyph or a sprite lies on, so all of the GUI's layers count.
  const shown = marks.filter(({ subject }, at) => opaque < 0 || at <= opaque || subject.kind === 'gui');
  const things = new Map<unknown, Mark[]>();
  for (const mark of shown) {
    const key = mark.subject.kind === 'scenery' ? mark.pipeline : keyOf(mark.subject);
    things.set(key, [...(things.get(key) ?? []), mark]);
  }
  const { notes } = trace;
  return Array.from(things, ([key, own]): Sighting => {
    const [{ subject, glyph }] = own;
    const figure = subject.kind === 'gui' && subject.element.kind === 'figure' ? subject.element : undefined;
    const noted = notes.filter((note) => note.subject && keyOf(note.subject) === key);
    const pieces = figure?.pieces ?? noted.flatMap(({ piece }) => piece ?? []);
    const pipelines = new Set([...own.map(({ pipeline }) => pipeline), ...pieces.flatMap(pipelinesOf)]);
    const uses = own.flatMap((mark) => mark.uses ?? mark.piece?.chosenBy ?? []);
    return {
      subject,
      glyph,
      uses: [...new Map(uses.map((use) => [JSON.stringify(use), use])).values()],
      glyphs: subject.kind === 'gui' ? [] : noted.flatMap((note) => note.glyph ?? []),
      pieces,
      skins: own.flatMap(({ piece, skin = piece?.skin }) => skin ?? []),
      origins: [...terrainOriginOf(subject, renderer.looks as Looks), ...originsOf(pieces)],
      programs: [...pipelines].flatMap((name) => programOf(name, renderer)),
    };
  });

  function pipelinesOf({ pipeline, glint }: Piece): PipelineName[] {
    const glinting = glint && GLINTS[pipeline];
    if (!glinting) return [pipeline];
    return renderer.resources.programs.shaders?.rules.onePassGlint ? [glinting] : [pipeline, glinting];
  }
}

/** With the model that each part of its state has at this very place. */
function terrainOriginOf(subject: Subject, looks: Looks): Origin[] {
  if (subject.kind !== 'block' || FLAGS[subject.state] & INVISIBLE) return [];
  const foreign = looks.foreign?.get(subject.state);
  const { baked } = looks.of(subject.state);
  const pick = (part: number): number => (baked.parts[part] ? pickIndex(baked, baked.parts[part], ...subject.at) : 0);
  if (!foreign) return [blockOrigin(subject.state, looks.assets.models, pick)];
  const { block, state, choices } = foreign;
  return [{ kind: 'block', block, state, variants: choices.map((choice, part) => choice[pick(part)]) }];
}

function programOf(pipeline: PipelineName, { resources }: Renderer): UsedProgram[] {
  const files = resources.programs.get(pipeline)?.source.files.values();
  return files ? [{ pipeline, files: Array.from(files, ({ id, pack, path }) => ({ id, pack, path })) }] : [];
}
