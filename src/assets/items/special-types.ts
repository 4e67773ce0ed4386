import * as v from 'valibot';
import { DYE_COLORS } from '../entities/dyes.ts';
import type { VersionRules } from '../version-rules.ts';
import { id } from './fields.ts';

const SKULLS = ['skeleton', 'wither_skeleton', 'player', 'zombie', 'creeper', 'piglin', 'dragon'];
const openness = v.nullish(v.number(), 0);
const sign = { wood_type: v.string(), texture: v.optional(id) };

const FIELDS: Readonly<Record<string, v.ObjectEntries>> = {
  banner: { color: v.picklist([...DYE_COLORS.keys()]) },
  bell: {},
  book: {},
  chest: { texture: id, openness },
  conduit: {},
  copper_golem_statue: { texture: id, pose: v.picklist(['standing', 'sitting', 'running', 'star']) },
  decorated_pot: {},
  end_cube: {},
  head: { kind: v.picklist(SKULLS), texture: v.optional(id) },
  player_head: {},
  shield: {},
  shulker_box: { texture: id, openness },
  trident: {},
};
const RETIRED_FIELDS: typeof FIELDS = { bed: { texture: id }, standing_sign: sign, hanging_sign: sign };

const [TODAY, BEFORE] = [FIELDS, { ...FIELDS, ...RETIRED_FIELDS }].map(
  (table) => new Map(Object.entries(table).map(([type, entries]) => [type, { fields: v.looseObject(entries) }])),
);

/** The models that the game draws by code, with the fields that each needs. */
export function specialTypes(rules: VersionRules): ReadonlyMap<string, { readonly fields: v.GenericSchema }> {
  return rules.modelledBedsAndSigns ? TODAY : BEFORE;
}
