/** Each status effect's colour, by its name in the game's namespace. */
export const EFFECT_COLORS: ReadonlyMap<string, number> = new Map(
  Object.entries({
    speed: 0x33ebff,
    slowness: 0x8bafe0,
    haste: 0xd9c043,
    mining_fatigue: 0x4a4217,
    strength: 0xffc700,
    instant_health: 0xf82423,
    instant_damage: 0xa9656a,
    jump_boost: 0xfdff84,
    nausea: 0x551d4a,
    regeneration: 0xcd5cab,
    resistance: 0x9146f0,
    fire_resistance: 0xff9900,
    water_breathing: 0x98dac0,
    invisibility: 0xf6f6f6,
    blindness: 0x1f1f23,
    night_vision: 0xc2ff66,
    hunger: 0x587653,
    weakness: 0x484d48,
    poison: 0x87a363,
    wither: 0x736156,
    health_boost: 0xf87d23,
    absorption: 0x2552a5,
    saturation: 0xf82423,
    glowing: 0x94a061,
    levitation: 0xceffff,
    luck: 0x59c106,
    unluck: 0xc0a44d,
    slow_falling: 0xf3cfb9,
    conduit_power: 0x1dc2d1,
    dolphins_grace: 0x88a3be,
    bad_omen: 0x0b6138,
    hero_of_the_village: 0x44ff44,
    darkness: 0x292721,
    trial_omen: 0x16a6a6,
    raid_omen: 0xde4058,
    wind_charged: 0xbdc9ff,
    weaving: 0x78695a,
    oozing: 0x99ffa3,
    infested: 0x8c9b8c,
    breath_of_the_nautilus: 0x00ffee,
  }),
);

export interface Effect {
  readonly name: string;
  /** 0 is level I. */
  readonly amplifier: number;
}

/** The potions that are not named after their effect. */
const POTION_EFFECTS: ReadonlyMap<string, string> = new Map(
  Object.entries({ swiftness: 'speed', leaping: 'jump_boost', healing: 'instant_health', harming: 'instant_damage' }),
);

/** None for water, the other bases and an unknown name. */
export function effectsOfPotion(potion: string): Effect[] {
  const [, isStrong, kind] = /^(?:(strong_)|long_)?(.*)$/s.exec(potion) ?? [];
  if (kind === 'turtle_master') {
    return [
      { name: 'slowness', amplifier: isStrong ? 5 : 3 },
      { name: 'resistance', amplifier: isStrong ? 3 : 2 },
    ];
  }
  const name = POTION_EFFECTS.get(kind) ?? kind;
  return EFFECT_COLORS.has(name) ? [{ name, amplifier: !isStrong ? 0 : name === 'slowness' ? 3 : 1 }] : [];
}

/** The mean of their colours, each weighed by its level. Undefined if none is known. */
export function colorOfEffects(effects: readonly Effect[]): number | undefined {
  const known = effects.filter(({ name }) => EFFECT_COLORS.has(name));
  const sum = (partOf: (color: number) => number): number =>
    known.reduce((total, { name, amplifier }) => total + (amplifier + 1) * partOf(EFFECT_COLORS.get(name) ?? 0), 0);
  const channel = (shift: number): number => (sum((color) => (color >> shift) & 255) / sum(() => 1)) << shift;
  return known.length > 0 ? channel(16) | channel(8) | channel(0) : undefined;
}
