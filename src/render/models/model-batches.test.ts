import { mat4 } from 'gl-matrix';
import { expect, test } from 'vitest';
import { piece } from '../../assets/entities/piece.ts';
import { ModelBatches } from './model-batches.ts';

const QUAD = { positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0], uvs: [0, 0, 1, 0, 1, 1, 0, 1] };
const MODEL = [piece([QUAD], { file: 'minecraft:textures/entity/pig.png' })];
const IDENTITY = mat4.create();

test('a build that throws is outdated, and leaves nothing in the next', () => {
  const gl = new Proxy({}, { get: () => () => ({}) });
  const batches = new ModelBatches(gl, { programs: {}, textures: { get: () => undefined } });
  const add = () => batches.add(MODEL, IDENTITY, 0);
  for (const _ of [1, 2]) {
    const failing = () => {
      add();
      throw new Error('Halfway');
    };
    expect(() => batches.build(IDENTITY, failing)).toThrow('Halfway');
    expect(batches.outdated).toBe(true);

    batches.build(IDENTITY, add);
    const drawn = [];
    const pipelines = { tally: {}, draw: (_name, [{ mesh }]) => drawn.push(mesh.vertexCount) };
    batches.draw({ pipelines, rules: {}, frame: { tick: 0 } }, {});
    expect([drawn, batches.outdated]).toEqual([[4], false]);
  }
});
