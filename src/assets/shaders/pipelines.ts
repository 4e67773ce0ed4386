import { rulesFor, type VersionRules } from '../../core/version-rules.ts';

export type Input = 'Position' | 'Color' | 'UV0' | 'UV1' | 'UV2' | 'Normal' | 'LineWidth';
export type Blend = 'blend' | 'glow' | 'add' | 'glint' | 'premultiplied' | 'invert' | 'darken';

/** How the game draws one kind of thing. Files are named as in `shaders/core`, without their extension. */
export interface Pipeline {
  /** Before 1.21.5 this JSON file names the pair and its defines, and the next three count for nothing. */
  readonly program: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly defines: Readonly<Record<string, string>>;
  readonly inputs: readonly Input[];
  readonly samplers: readonly string[];
  readonly blend?: Blend;
  readonly depth: 'write' | 'test' | 'equal' | 'none';
  readonly twoSided: boolean;
}

type Row = Pick<Pipeline, 'program' | 'inputs'> & Partial<Pipeline> & { readonly pair?: string };

const POSITION: readonly Input[] = ['Position'];
const COLORED: readonly Input[] = ['Position', 'Color'];
const TEXTURED: readonly Input[] = ['Position', 'UV0'];
const TINTED: readonly Input[] = ['Position', 'UV0', 'Color'];
const LIT: readonly Input[] = ['Position', 'Color', 'UV0', 'UV2'];
const ENTITY: readonly Input[] = ['Position', 'Color', 'UV0', 'UV1', 'UV2', 'Normal'];

/** 0 is the texture, 1 the overlay and 2 the lightmap. */
const samplers = (...numbers: number[]): string[] => numbers.map((number) => `Sampler${number}`);
const flags = (...names: (string | false)[]): Record<string, string> =>
  Object.fromEntries(names.flatMap((name) => (name ? [[name, '']] : [])));
const CUT = { ALPHA_CUTOUT: '0.1' };

function terrainRows(rules: VersionRules) {
  const inputs: readonly Input[] = rules.itemShader ? LIT : [...LIT, 'Normal'];
  const terrain = (name: string, cutout?: string): Row => ({
    program: `rendertype_${name}`,
    pair: 'terrain',
    inputs,
    samplers: samplers(0, 2),
    defines: cutout ? { ALPHA_CUTOUT: cutout } : {},
  });
  const moving = (row: Row): Row => (rules.chunkSections ? { ...row, pair: 'block' } : row);
  const cutoutMipped = terrain('cutout_mipped', '0.5');
  const translucentCut = rules.reversedDepth ? '0.1' : rules.chunkSections ? '0.01' : undefined;
  const translucent: Row = { ...terrain('translucent', translucentCut), blend: 'blend' };
  const movingTranslucent = 'rendertype_translucent_moving_block';
  const beam: Row = { program: 'rendertype_beacon_beam', inputs, samplers: samplers(0) };
  return {
    solid: terrain('solid'),
    cutoutMipped,
    cutout: rules.chunkSections ? cutoutMipped : terrain('cutout', '0.1'),
    translucent,
    tripwire: { ...terrain('tripwire', '0.1'), blend: 'blend' },
    movingSolid: moving(terrain('solid')),
    movingCutout: moving(cutoutMipped),
    movingTranslucent: rules.itemShader
      ? moving(translucent)
      : { ...translucent, program: movingTranslucent, pair: movingTranslucent, defines: {} },
    beaconCore: beam,
    beaconHalo: { ...beam, blend: 'blend', depth: 'test' },
  } satisfies Record<string, Row>;
}

function modelRows(rules: VersionRules) {
  const perFace = flags(rules.perFaceLighting && 'PER_FACE_LIGHTING');
  const unlit = flags('EMISSIVE', 'NO_OVERLAY', 'NO_CARDINAL_LIGHTING');
  const entity = (name: string, defines: Row['defines'], state?: Partial<Row>): Row => ({
    program: `rendertype_${name}`,
    pair: 'entity',
    inputs: ENTITY,
    samplers: samplers(0, 1, 2),
    defines,
    ...state,
  });
  const entitySolid = entity('entity_solid', {});
  const entityCutoutCull = entity('entity_cutout', CUT);
  const armor = entity(
    'armor_cutout_no_cull',
    { ...CUT, ...flags('NO_OVERLAY'), ...perFace },
    { samplers: samplers(0, 2), twoSided: true },
  );
  const item = { pair: 'item', samplers: rules.reversedDepth ? samplers(0, 1, 2) : samplers(0, 2) };
  const itemCutout = rules.itemShader ? { ...entityCutoutCull, ...item } : entityCutoutCull;
  const itemTranslucent: Row = {
    program: `rendertype_${rules.sharedShaderPairs ? 'item_' : ''}entity_translucent_cull`,
    inputs: ENTITY,
    samplers: samplers(0, 2),
    blend: 'blend',
    ...(rules.itemShader && { ...item, defines: CUT }),
  };
  const glint = (under: Row, name: string): Row =>
    rules.onePassGlint
      ? { ...under, defines: { ...under.defines, GLINT: '' }, samplers: [...(under.samplers ?? []), 'GlintSampler'] }
      : {
          program: `rendertype_${name}`,
          pair: 'glint',
          inputs: TEXTURED,
          samplers: samplers(0),
          blend: 'glint',
          depth: 'equal',
          twoSided: true,
        };
  const itemGlint = rules.worldSpaceEntities ? 'glint' : 'glint_direct';
  const portal = (name: string, layers: string): Row => ({
    program: `rendertype_end_${name}`,
    pair: 'rendertype_end_portal',
    defines: { PORTAL_LAYERS: layers },
    inputs: POSITION,
    samplers: samplers(0, 1),
  });
  return {
    entitySolid,
    entityCutoutCull,
    entityCutout: entity('entity_cutout_no_cull', { ...CUT, ...perFace }, { twoSided: true }),
    entityTranslucent: entity('entity_translucent', { ...CUT, ...perFace }, { blend: 'blend', twoSided: true }),
    entityEmissive: entity(
      'entity_translucent_emissive',
      { ...CUT, ...perFace, ...flags('EMISSIVE') },
      { samplers: samplers(0, 1), blend: 'blend', depth: 'test', twoSided: true },
    ),
    eyes: entity('eyes', unlit, {
      samplers: samplers(0),
      blend: rules.sharedShaderPairs ? 'blend' : 'add',
      depth: 'test',
    }),
    swirl: entity(
      'energy_swirl',
      { ...CUT, ...unlit, ...flags('APPLY_TEXTURE_MATRIX') },
      { samplers: samplers(0), blend: 'add', twoSided: true },
    ),
    breezeWind: entity(
      rules.worldSpaceEntities ? 'breeze_wind' : 'entity_translucent',
      { ...CUT, ...flags('APPLY_TEXTURE_MATRIX', 'NO_OVERLAY', 'NO_CARDINAL_LIGHTING') },
      { samplers: rules.worldSpaceEntities ? samplers(0, 2) : samplers(0, 1, 2), blend: 'blend', twoSided: true },
    ),
    entityShadow: {
      program: 'rendertype_entity_shadow',
      inputs: ENTITY,
      samplers: samplers(0),
      blend: 'blend',
      depth: 'test',
    },
    armor,
    itemCutout,
    itemTranslucent,
    entitySolidGlint: glint(entitySolid, 'entity_glint'),
    armorGlint: glint(armor, 'armor_entity_glint'),
    itemCutoutGlint: glint(itemCutout, itemGlint),
    itemTranslucentGlint: glint(itemTranslucent, itemGlint),
    endPortal: portal('portal', '15'),
    endGateway: portal('gateway', '16'),
  } satisfies Record<string, Row>;
}

function textRows(rules: VersionRules) {
  const guiDepth = rules.chunkSections ? 'none' : 'write';
  const text = (grey: boolean, place?: 'SEE_THROUGH' | 'GUI'): Row => {
    const isUnlit = place === 'SEE_THROUGH' || (place === 'GUI' && rules.textShader);
    return {
      program: `rendertype_text${grey ? '_intensity' : ''}${place === 'SEE_THROUGH' ? '_see_through' : ''}`,
      ...(rules.textShader && { pair: 'text', defines: flags(grey && 'IS_GRAYSCALE', !!place && `IS_${place}`) }),
      inputs: isUnlit && rules.textShader ? TINTED : LIT,
      samplers: isUnlit ? samplers(0) : samplers(0, 2),
      blend: 'blend',
      depth: place === 'GUI' ? guiDepth : place ? 'none' : 'write',
    };
  };
  // From 26.3 the plate behind a text is a white glyph.
  const plate = (seeThrough: boolean): Row =>
    rules.shaderc
      ? text(false, seeThrough ? 'SEE_THROUGH' : undefined)
      : {
          program: `rendertype_text_background${seeThrough ? '_see_through' : ''}`,
          ...(rules.textShader && { pair: 'text_background', defines: flags(seeThrough && 'IS_SEE_THROUGH') }),
          inputs: ['Position', 'Color', 'UV2'],
          samplers: seeThrough ? [] : samplers(2),
          blend: 'blend',
          depth: seeThrough ? 'none' : 'write',
        };
  const tinted: Row = {
    program: rules.worldSpaceEntities ? 'position_tex_color' : 'position_color_tex',
    inputs: TINTED,
    samplers: samplers(0),
    blend: 'blend',
    depth: guiDepth,
  };
  const sprite = rules.sharedShaderPairs ? tinted : { ...tinted, program: 'position_tex', inputs: TEXTURED };
  return {
    text: text(false),
    textIntensity: text(true),
    textSeeThrough: text(false, 'SEE_THROUGH'),
    textIntensitySeeThrough: text(true, 'SEE_THROUGH'),
    textBackground: plate(false),
    textBackgroundSeeThrough: plate(true),
    guiText: text(false, 'GUI'),
    guiTextIntensity: text(true, 'GUI'),
    guiFill: { program: 'rendertype_gui', pair: 'gui', inputs: COLORED, blend: 'blend', depth: guiDepth },
    guiSprite: sprite,
    guiPremultiplied: { ...tinted, blend: 'premultiplied' },
    crosshair: { ...sprite, blend: 'invert' },
    panoramaFace: { ...tinted, depth: 'none', twoSided: true },
    vignette: { ...sprite, blend: 'darken', depth: 'none' },
  } satisfies Record<string, Row>;
}

function skyRows(rules: VersionRules) {
  const particle: Row = { program: 'particle', inputs: LIT, samplers: samplers(0, 2) };
  const isTinted = rules.sharedShaderPairs && !rules.chunkSections;
  const behind = { depth: 'test' } as const;
  return {
    particle,
    particleTranslucent: { ...particle, blend: 'blend' },
    weather: { ...particle, blend: 'blend', depth: 'test', twoSided: true },
    skyDisc: { program: rules.uniformBlocks ? 'sky' : 'position', inputs: POSITION, ...behind },
    sunrise: { program: 'position_color', inputs: COLORED, blend: 'blend', ...behind },
    stars: { program: rules.uniformBlocks ? 'stars' : 'position', inputs: POSITION, blend: 'glow', ...behind },
    celestial: {
      program: isTinted ? 'position_tex_color' : 'position_tex',
      inputs: isTinted ? TINTED : TEXTURED,
      samplers: samplers(0),
      blend: 'glow',
      ...behind,
    },
    endSky: { program: 'position_tex_color', inputs: TINTED, samplers: samplers(0), blend: 'blend', ...behind },
    clouds: {
      program: rules.shaderc ? 'clouds' : rules.worldSpaceEntities ? 'rendertype_clouds' : 'position_tex_color_normal',
      inputs: rules.uniformBlocks ? [] : rules.sharedShaderPairs ? COLORED : [...TINTED, 'Normal'],
      samplers: rules.uniformBlocks ? ['CloudFaces'] : rules.sharedShaderPairs ? [] : samplers(0),
      blend: 'blend',
      twoSided: !rules.sharedShaderPairs,
    },
    lines: {
      program: 'rendertype_lines',
      inputs: rules.chunkSections ? [...COLORED, 'Normal', 'LineWidth'] : [...COLORED, 'Normal'],
      blend: 'blend',
      twoSided: true,
    },
  } satisfies Record<string, Row>;
}

/** Before 1.21.2 the game computes the lightmap without a shader. */
function lightmapRows(rules: VersionRules): { lightmap?: Row } {
  if (!rules.sharedShaderPairs) return {};
  const vertex = rules.screenQuad ? 'screenquad' : 'blit_screen';
  return { lightmap: { program: 'lightmap', vertex, inputs: rules.screenQuad ? [] : POSITION, depth: 'none' } };
}

/** Before 1.21.6 the panorama is six textures, and no cube map. */
function panoramaRows(rules: VersionRules): { panorama?: Row } {
  if (!rules.uniformBlocks) return {};
  return { panorama: { program: 'panorama', inputs: POSITION, samplers: samplers(0), depth: 'none', twoSided: true } };
}

const FAMILIES = [terrainRows, modelRows, textRows, skyRows, lightmapRows, panoramaRows] as const;

type NamesOf<Rows> = Rows extends unknown ? keyof Rows : never;
export type PipelineName = NamesOf<ReturnType<(typeof FAMILIES)[number]>>;
export type PipelineTable = ReadonlyMap<PipelineName, Pipeline>;

export function pipelinesFor(resourceFormat: number): PipelineTable {
  const rules = rulesFor(resourceFormat);
  const rows = FAMILIES.flatMap((family) => Object.entries(family(rules))) as [PipelineName, Row][];
  return new Map(
    rows.map(([name, { pair, ...row }]) => {
      const file = pair ?? row.program;
      const defaults = { vertex: file, fragment: file, defines: {}, samplers: [], twoSided: false };
      return [name, { ...defaults, depth: 'write', ...row }];
    }),
  );
}
