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
const ALL = Object.entries({ ...FIELDS, ...RETIRED_FIELDS });

/** The models that the game draws by code, with the fields that each needs. */
export function specialTypes(rules: VersionRules): ReadonlyMap<string, { readonly fields: FieldReaders }> {
  const has: Readonly<Record<string, boolean>> = {
    player_head: rules.playerHeadItems,
    copper_golem_statue: rules.statueItems,
    bell: rules.fixtureItems,
    book: rules.fixtureItems,
    end_cube: rules.fixtureItems,
    bed: !rules.modelledBeds,
    standing_sign: !rules.modelledSigns,
    hanging_sign: !rules.modelledSigns,
  };
  return new Map(ALL.filter(([type]) => has[type] ?? true).map(([type, fields]) => [type, { fields }]));
}
