import type { VersionRules } from '../../core/version-rules.ts';
import { DYE_COLORS } from '../entities/dyes.ts';
import { type FieldReaders, id, optional, text, withUsual } from './fields.ts';

const SKULLS = ['skeleton', 'wither_skeleton', 'player', 'zombie', 'creeper', 'piglin', 'dragon'];
const openness = withUsual((field) => field.number(), 0);
const sign = { wood_type: text, texture: optional(id) };

const FIELDS: Readonly<Record<string, FieldReaders>> = {
  banner: { color: (field) => field.oneOf([...DYE_COLORS.keys()]) },
  bell: {},
  book: {},
  chest: { texture: id, openness },
  conduit: {},
  copper_golem_statue: { texture: id, pose: (field) => field.oneOf(['standing', 'sitting', 'running', 'star']) },
  decorated_pot: {},
  end_cube: {},
  head: { kind: (field) => field.oneOf(SKULLS), texture: optional(id) },
  player_head: {},
  shield: {},
  shulker_box: { texture: id, openness },
  trident: {},
};
const RETIRED_FIELDS: typeof FIELDS = { bed: { texture: id }, standing_sign: sign, hanging_sign: sign };

const [TODAY, BEFORE] = [FIELDS, { ...FIELDS, ...RETIRED_FIELDS }].map(
  (table) => new Map(Object.entries(table).map(([type, fields]) => [type, { fields }])),
);

/** The models that the game draws by code, with the fields that each needs. */
export function specialTypes(rules: VersionRules): ReadonlyMap<string, { readonly fields: FieldReaders }> {
  return rules.modelledSigns ? TODAY : BEFORE;
}
