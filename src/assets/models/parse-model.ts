import { parseId } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { DISPLAY_CONTEXTS } from '../items/context.ts';
import type { DisplayTransform, Model, Override, TextureValue, Vector } from './model.ts';
import { parseElements } from './parse-elements.ts';

/** Throws a `FaultError` where the game would reject the file. */
export function parseModel(document: JsonDocument, rules: VersionRules): Model {
  const root = JsonCursor.of(document, 'model/invalid');
  // Absent fields stay absent: each one is paid for again when thousands of models leave the worker.
  const model: Model = {};
  for (const key of root.keys()) {
    const field = root.at(key);
    if (key === 'parent' && field.value !== '') model.parent = field.id(field.coercedString());
    else if (key === 'textures')
      model.textures = new Map(field.keys().map((at) => [at, parseTexture(field.at(at), rules)]));
    else if (key === 'elements') {
      if (rules.emptyElements || field.items().length > 0) model.geometry = parseElements(field, rules);
    } else if (key === 'ambientocclusion') model.ambientOcclusion = field.coercedBoolean();
    else if (key === 'gui_light') model.guiLight = field.oneOf(['front', 'side']);
    else if (key === 'display') model.display = parseDisplay(field);
    else if (key === 'overrides' && !rules.itemDefinitions) model.overrides = field.items().map(parseOverride);
    else if (key === 'overrides' && Array.isArray(field.value)) model.overrides = field.value.flatMap(ignoredOverride);
    else if (key === 'loader' || key === 'fabric:type') model.modded = true;
  }
  return model;
}

function parseTexture(cursor: JsonCursor, rules: VersionRules): TextureValue {
  if (isJsonObject(cursor.value)) {
    if (!rules.textureObjects) throw cursor.fault('is an object, which needs 26.1. Give the id alone.');
    const sprite = cursor.at('sprite').id();
    return cursor.optional('force_translucent')?.boolean() ? { translucent: sprite } : sprite;
  }
  const text = cursor.coercedString();
  return text.startsWith('#') ? text : cursor.id(text);
}

function parseDisplay(display: JsonCursor): Map<string, DisplayTransform> {
  const transforms = new Map<string, DisplayTransform>();
  for (const context of DISPLAY_CONTEXTS.filter((each) => each !== 'none')) {
    // A left hand that is not set follows the same file's right hand.
    const cursor = display.optional(context) ?? display.optional(context.replace('lefthand', 'righthand'));
    if (cursor) transforms.set(context, parseTransform(cursor));
  }
  return transforms;
}

function parseTransform(transform: JsonCursor): DisplayTransform {
  const read = (key: string, usual: number, limit: number): Vector =>
    (transform.optional(key)?.numbers(3) ?? [usual, usual, usual]).map((value) =>
      Math.min(limit, Math.max(-limit, value)),
    );
  return {
    rotation: read('rotation', 0, Infinity),
    translation: read('translation', 0, 80),
    scale: read('scale', 1, 4),
  };
}

function parseOverride(entry: JsonCursor, index: number): Override {
  const [model, tests] = [entry.at('model'), entry.at('predicate')];
  const predicate = tests.entries().map(([name, value]): [string, number] => {
    const isNumeral = typeof value.value === 'string' && Number.isFinite(Number.parseFloat(value.value));
    return [name, isNumeral ? Number(value.value) : value.number()];
  });
  return { index, model: model.id(model.coercedString()), predicate };
}

/** The game has ignored overrides since 1.21.4, so a bad one is left out and never rejects its file. */
function ignoredOverride(entry: unknown, index: number): Override[] {
  if (!isJsonObject(entry) || !isJsonObject(entry.predicate) || typeof entry.model !== 'string') return [];
  const model = parseId(entry.model);
  const predicate = Object.entries(entry.predicate);
  if (!model || !predicate.every((pair): pair is [string, number] => typeof pair[1] === 'number')) return [];
  return [{ index, model, predicate }];
}
