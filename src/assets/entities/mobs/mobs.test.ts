import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { stateOf } from '../../../core/blocks/state-names.ts';
import { stackOf } from '../../../core/item-stack.ts';
import { jointsOf, modelPieces, placing } from '../model.ts';
import { normalOf, piece } from '../piece.ts';
import { skinsFor } from '../skins.ts';
import { ENTITY_KINDS, isIn, modelNamed } from '../table/table.ts';
import { dress } from './dress.ts';
import { mobPieces } from './mob-pieces.ts';
import { choicesOf, settingOf } from './options.ts';
import { bendsOf } from './postures.ts';
import { choicesDrawing } from './sheets.ts';

const round = (value) => Math.round(value * 1000 + 1e-6) / 1000 + 0;
const AHEAD = { yaw: 0, pitch: 0 };
const STILL = { t: 0, s: 0, w: 0, isInAir: false, isInWater: true };
/** A pixel to the item's right, two up and three to its front. */
const POINTER = piece([{ positions: [0, 0, 0, 1 / 16, 0, 0, 0, 2 / 16, 0, 0, 0, 3 / 16], uvs: [] }], { file: 'item' });

function mob(name, data = {}, { equipment = {}, ...assets } = {} as Record<string, unknown>) {
  const subject = { type: `minecraft:${name}`, data, equipment };
  return dress(ENTITY_KINDS.get(subject.type), subject, {
    resourceFormat: 97,
    skins: skinsFor(97),
    hats: new Map(),
    registries: {},
    has: () => true,
    equipmentLayers: { layersOf: () => [] } as never,
    itemPieces: () => [POINTER],
    blockPieces: (state) => [{ ...POINTER, color: state }],
    framePieces: () => [],
    drawnAs: (state) => state,
    ...assets,
  });
}

const textures = (...given: Parameters<typeof mob>) =>
  mob(...given).coats.map(({ paint }) => Object(paint.skin).file.replace(/^minecraft:textures\/entity\/|\.png$/g, ''));
const gaitOf = ({ subject }, gait) => ({ ...STILL, name: subject.type.slice(10), ...gait });
const posed = (dressed, gait = {}, yaw = 0) =>
  mobPieces(dressed, { yaw, gaze: AHEAD, camera: AHEAD, gait: gaitOf(dressed, gait) });

/** In pixels: the least and the most of x, y and z. */
function bounds(pieces) {
  const points = pieces.flatMap(({ quads, matrix }) =>
    quads.flatMap(({ positions }) =>
      [0, 3, 6, 9].map((at) => vec3.transformMat4([], positions.slice(at, at + 3), matrix)),
    ),
  );
  return [0, 1, 2].flatMap((axis) => {
    const values = points.map((point) => 16 * (point[axis] - (axis === 1 ? 0.001 : 0)));
    return [Math.min(...values), Math.max(...values)].map(round);
  });
}

describe('models', () => {
  const quadsOf = (model, part) => modelNamed(model).parts.find(({ name }) => name === part).quads;
  const normals = (quads) => quads.map((quad) => normalOf(quad).map(round).join(' '));

  test("faces and corners come in the game's order, and a mirrored box's the other way round", () => {
    const head = quadsOf('player', 'head');
    expect(normals(head)).toEqual(['0 1 0', '0 -1 0', '-1 0 0', '0 0 1', '1 0 0', '0 0 -1']);
    expect(head[3].uvs.map((share) => share * 64)).toEqual([16, 8, 8, 8, 8, 16, 16, 16]);
    const [right, left] = ['right_arm', 'left_arm'].map((part) => quadsOf('zombie', part));
    expect(normals(left)).toEqual(['0 1 0', '0 -1 0', '1 0 0', '0 0 1', '-1 0 0', '0 0 -1']);
    expect(left[2].uvs.slice(0, 2)).toEqual(right[2].uvs.slice(6));
  });

  test("the pig's body, once turned, spans y 6 to 14 and z -8 to 8", () => {
    const pig = modelNamed('pig');
    const joints = jointsOf(pig, {}, placing([0, 0, 0], [0, 0.001, 0], [1 / 16, 1 / 16, 1 / 16]));
    expect(bounds(modelPieces(pig, joints, POINTER, { only: ['body'] }))).toEqual([-5, 5, 6, 14, -8, 8]);
  });

  test('a pose changes matrices and never quads', () => {
    const [standing, walking] = [posed(mob('cow')), posed(mob('cow'), { s: 1 })];
    expect(standing.every(({ quads }, at) => quads === walking[at].quads)).toBe(true);
    expect(bounds(walking)).not.toEqual(bounds(standing));
  });

  test('a player is scaled by 15/16, and a slime by its size and attribute', () => {
    expect(bounds(posed(mob('player')))[3]).toBe(round((32.5 * 15) / 16));
    expect(bounds(posed(mob('slime', { Size: 2, attributes: [{ id: 'scale', base: 2 }] })))[3]).toBe(48);
  });
});

describe('looks', () => {
  test.each([
    ['horse', { Variant: 515 }, 97, ['horse/horse_brown', 'horse/horse_markings_whitefield']],
    ['wolf', { variant: 'ashen', Owner: [], Age: -1 }, 97, ['wolf/wolf_ashen_tame_baby', 'wolf/wolf_collar_baby']],
    ['panda', { MainGene: 'brown' }, 97, ['panda/panda']],
    ['rabbit', { RabbitType: 99 }, 97, ['rabbit/rabbit_caerbannog']],
    ['iron_golem', { Health: 30 }, 97, ['iron_golem/iron_golem', 'iron_golem/iron_golem_crackiness_medium']],
    ['ghast', { preview: { shooting: 1 } }, 97, ['ghast/ghast_shooting']],
    ['axolotl', { Variant: 'blue', Age: [] }, 97, ['axolotl/axolotl_lucy']],
    ['mannequin', { profile: { texture: 'entity/player/slim/ari' } }, 97, ['player/slim/ari']],
    ['spider', { Invisible: 1 }, 15, ['spider_eyes']],
    ['pig', { variant: 'cold' }, 97, ['pig/pig_cold']],
    ['pig', { variant: 'cold' }, 55, ['pig/cold_pig']],
    ['pig', { variant: 'cold', Age: -1 }, 15, ['pig/pig']],
  ])('%s %j in format %i', (name, data, resourceFormat, expected) => {
    expect(textures(name, data, { resourceFormat })).toEqual(expected);
  });

  test("a data pack's variant brings its own texture, and picks the model", () => {
    const registries = { cow_variant: { 'mine:yak': { asset_id: 'mine:entity/yak', model: 'cold' } } };
    const [{ layer, paint }] = mob('cow', { variant: 'mine:yak' }, { registries }).coats;
    expect([layer.model, paint.skin]).toEqual(['cold_cow', { file: 'mine:textures/entity/yak.png' }]);
  });

  test('an older jar shows the first variant, and skips a layer that it lacks', () => {
    const has = (file) => file.endsWith('/wolf_tame.png');
    expect(textures('wolf', { variant: 'ashen', Owner: [] }, { resourceFormat: 15, has })).toEqual(['wolf/wolf_tame']);
  });

  test("wool is three quarters of its dye, and a profession's full hat hides the biome's", () => {
    expect([0, 14].map((Color) => mob('sheep', { Color }).coats.at(-1).paint.color)).toEqual([0xe6e6e6, 0x84221c]);
    const hats = new Map([['minecraft:textures/entity/villager/profession/farmer.png', 'full']]);
    const hidden = (profession) => mob('villager', { VillagerData: { profession } }, { hats }).coats[1].layer.hide;
    expect([hidden('minecraft:farmer'), hidden('mason')]).toEqual([['head'], []]);
  });

  test("a minecart's block gives way to the NBT's", () => {
    const DisplayState = { Name: 'oak_log', Properties: { axis: 'x', wrong: 'yes' } };
    const states = [{}, { DisplayState }].map((data) => mob('tnt_minecart', data).attachments[0].pieces[0].color);
    expect(states).toEqual([stateOf('tnt'), stateOf('oak_log[axis=x]')]);
  });

  test('the NBT written for any choices reads back as those', () => {
    for (const [type, kind] of ENTITY_KINDS) {
      for (const choices of kind.layers.flatMap((layer) => choicesDrawing(kind, layer))) {
        expect(choicesOf(kind, { type, ...settingOf(kind, choices) }), type).toMatchObject(choices);
      }
    }
  });

  test.each([15, 46, 75, 97])('every type of format %i has pieces, with sound matrices while it walks', (format) => {
    const kinds = [...ENTITY_KINDS].filter(([, kind]) => kind.layers.length > 0 && isIn(format, kind));
    expect(kinds.length).toBeGreaterThan(100);
    for (const [type] of kinds) {
      const pieces = posed(mob(type.slice(10), {}, { resourceFormat: format }), { t: 7, s: 1, w: 1 });
      expect(bounds(pieces).every(Number.isFinite), type).toBe(true);
    }
  });
});

test.each([
  ['cow', { s: 1 }, 'right_hind_leg', [80, 0, 0]],
  ['cow', { s: 1 }, 'left_front_leg', [80, 0, 0]],
  ['ravager', { s: 0.5 }, 'right_hind_leg', [11.5, 0, 0]],
  ['horse', { s: 1 }, 'left_hind_leg', [29, 0, 0]],
  ['skeleton', { s: 1 }, 'right_arm', [-57, 0, -5.8]],
  ['zombie', { s: 1 }, 'left_arm', [0, 0, 5.8]],
  ['iron_golem', { s: 1, w: 4.33 }, 'right_leg', [86, 0, 0]],
  ['chicken', { isInAir: true }, 'right_wing', [0, 0, -57]],
  ['spider', { s: 1, w: Math.PI / 2 }, 'right_hind_leg', [0, -23, -23]],
  ['squid', { t: 20 * Math.SQRT1_2 }, 'tentacle3', [45, 0, 0]],
  ['cod', { isInWater: false }, '', [0, 0, 90]],
])('a %s at %j bends its %s by %j', (name, gait, part, expected) => {
  const dressed = mob(name);
  expect(bendsOf(dressed, gaitOf(dressed, gait), AHEAD, 0).turns.get(part).map(round)).toEqual(expected);
});

test("a crystal's cubes float as high as the game's", () => {
  const [, , low, high] = bounds(posed(mob('end_crystal'), { t: 2.5 * Math.PI }).slice(-1));
  expect((low + high) / 2).toBeCloseTo(9.6 + 6.4 * 2, 2);
});

test.each([
  ['mainhand', 'stick', [-7, -6, 12, 15, 2, 4]],
  ['offhand', 'stick', [5, 6, 12, 15, 2, 4]],
  ['head', 'stick', [-0.625, 0, 27, 28.25, -1.875, 0]],
  ['head', 'creeper_head', [-4.75, 4.75, 23, 32.5, -4.75, 4.75]],
])('a stand carries, in the slot %s, a %s', (slot, item, pixels) => {
  const data = { Invisible: true, Pose: { RightArm: [0, 0, 0], LeftArm: [0, 0, 0] } };
  const equipment = { [slot]: stackOf(`minecraft:${item}`) };
  expect(bounds(posed(mob('armor_stand', data, { equipment })))).toEqual(pixels);
});
