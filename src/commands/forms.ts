import type { ArgumentName, ArgumentValues } from './arguments.ts';

/** Each head with each tail after it. */
function combined<const Head extends string, const Tail extends string>(
  heads: readonly Head[],
  tails: readonly Tail[],
): `${Head} ${Tail}`[] {
  return heads.flatMap((head) => tails.map((tail) => `${head} ${tail}` as const));
}

const DATA_TARGETS = ['block <pos>', 'entity <target>', 'storage <storage>'] as const;
const DATA_SOURCES = ['block <sourcePos>', 'entity <sourceEntity>', 'storage <sourceStorage>'] as const;
const ITEM_TARGETS = ['block <pos> <slot>', 'entity <targets> <slot>'] as const;
const NUMBER_FORMATS = ['[<blank>]', 'fixed <text>', 'styled <textStyle>'] as const;

const onData = <const Head extends string, const Tail extends string>(head: Head, tail: Tail) =>
  combined(combined([head], DATA_TARGETS), [tail]);
const MODIFICATIONS = combined(onData('data modify', '<path>'), ['<edit>', 'insert <index>']);
const REPLACEMENTS = combined(['item replace'], ITEM_TARGETS);

/**
 * Every command that is run, by what it means. In a usage, `a|b` is either word, `<name>` is one of `ARGUMENTS`, and
 * the command may end before any `[`. The parser, the completion, `/help` and the types below all come from these.
 */
export const COMMANDS = {
  help: ['help [<name>]'],
  list: ['list [uuids]'],
  seed: ['seed'],
  skin: ['skin <model>'],
  me: ['me <message>'],
  say: ['say <message>'],
  tellraw: ['tellraw <players> <text>'],
  title: ['title <players> <titlePart> <text>'],
  title_end: ['title <players> <titleEnd>'],
  title_times: ['title <players> times <fadeIn> <stay> <fadeOut>'],
  playsound: ['playsound <sound> [<channel>] [<players>] [<location>] [<volume>] [<pitch>] [<minVolume>]'],
  stopsound: ['stopsound <players> [<channel>] [<sound>]', 'stopsound <players> * [<sound>]'],
  particle: ['particle <particle> [<location>] [<delta> <speed> <amount>] [<visibility>] [<players>]'],
  posteffect: ['posteffect <change> <players> <effect>'],
  posteffect_clear: ['posteffect clear [<players>]'],
  posteffect_list: ['posteffect list [<players>]'],
  waypoint_add: ['waypoint add <name> [<location>]'],
  waypoint_remove: ['waypoint remove <mark>'],
  waypoint_list: ['waypoint list'],
  waypoint_color: [
    'waypoint modify <mark> color <color>',
    'waypoint modify <mark> color hex <hex>',
    'waypoint modify <mark> color reset',
  ],
  waypoint_style: ['waypoint modify <mark> style set <style>', 'waypoint modify <mark> style reset'],

  teleport: [
    'tp|teleport <location> [<rotation>]',
    'tp|teleport <location> facing <facing>',
    'tp|teleport <targets> <location> [<rotation>]',
    'tp|teleport <targets> <location> facing <facing>',
    'tp|teleport <targets> <location> facing entity <destination> [<anchor>]',
  ],
  teleport_to: ['tp|teleport <destination>', 'tp|teleport <targets> <destination>'],
  summon: ['summon <entity> [<location>] [<nbt>]'],
  rotate: [
    'rotate <target> <rotation>',
    'rotate <target> facing <facing>',
    'rotate <target> facing entity <destination> [<anchor>]',
  ],
  mount: ['ride <target> mount <vehicle>'],
  dismount: ['ride <target> dismount'],
  kill: ['kill [<targets>]'],
  tag: ['tag <targets> <change> <name>'],
  tag_list: ['tag <targets> list'],
  gamemode: ['gamemode <gameMode> [<players>]'],
  advancement: [
    'advancement <grant> <players> only <advancement> [<message>]',
    'advancement <grant> <players> everything',
  ],

  data_get: onData('data get', '[<path>] [<scale>]'),
  data_merge: onData('data merge', '<nbt>'),
  data_remove: onData('data remove', '<path>'),
  data_value: combined(MODIFICATIONS, ['value <tag>']),
  data_from: combined(combined(combined(MODIFICATIONS, ['from']), DATA_SOURCES), ['[<sourcePath>]']),
  data_string: combined(combined(combined(MODIFICATIONS, ['string']), DATA_SOURCES), [
    '[<sourcePath>] [<start>] [<end>]',
  ]),

  team_add: ['team add <team> [<text>]'],
  team_remove: ['team remove <team>'],
  team_empty: ['team empty <team>'],
  team_join: ['team join <team> [<holders>]'],
  team_leave: ['team leave <holders>'],
  team_list: ['team list [<team>]'],
  team_modify: [
    'team modify <team> <teamText> <text>',
    'team modify <team> <teamFlag> <enabled>',
    'team modify <team> <teamVisibility> <seenBy>',
    'team modify <team> collisionRule <collisionRule>',
    'team modify <team> color <teamColor>',
  ],

  bossbar_add: ['bossbar add <bar> <text>'],
  bossbar_remove: ['bossbar remove <bar>'],
  bossbar_list: ['bossbar list'],
  bossbar_get: ['bossbar get <bar> <barField>'],
  bossbar_set: ['bossbar set <bar> value <amount>'],
  bossbar_max: ['bossbar set <bar> max <count>'],
  bossbar_name: ['bossbar set <bar> name <text>'],
  bossbar_color: ['bossbar set <bar> color <barColor>'],
  bossbar_style: ['bossbar set <bar> style <barStyle>'],
  bossbar_visible: ['bossbar set <bar> visible <enabled>'],
  bossbar_players: ['bossbar set <bar> players [<players>]'],

  effect_give: [
    'effect give <targets> <mobEffect> [<seconds>] [<amplifier>] [<enabled>]',
    'effect give <targets> <mobEffect> <endless> [<amplifier>] [<enabled>]',
  ],
  effect_clear: ['effect clear [<targets>] [<mobEffect>]'],
  experience_add: ['experience|xp add <players> <value> [<unit>]'],
  experience_set: ['experience|xp set <players> <amount> [<unit>]'],
  experience_query: ['experience|xp query <player> <unit>'],
  damage: [
    'damage <target> <harm> [<damageType>]',
    'damage <target> <harm> <damageType> at <location>',
    'damage <target> <harm> <damageType> by <attacker> [from <cause>]',
  ],
  dialog_show: ['dialog show <players> <dialog>'],
  dialog_clear: ['dialog clear <players>'],

  time_set: ['time set <time>'],
  time_next: ['time set <marker>'],
  time_add: ['time add <time>'],
  time_query: ['time query <clock>'],
  time_pause: ['time pause'],
  time_resume: ['time resume'],
  weather: ['weather <weather> [<time>]'],
  gamerule: ['gamerule advance_time|minecraft:advance_time|doDaylightCycle [<enabled>]'],

  setblock: ['setblock <pos> <block> [<setMode>]'],
  fill: ['fill <from> <to> <block> [<fillMode>]', 'fill <from> <to> <block> replace [<filter>] [<fillMode>]'],
  place: ['place template <template> [<pos>] [<turn>] [<mirror>] [<integrity>] [<seed>] [<strict>]'],

  give: ['give <players> <item> [<count>]'],
  clear: ['clear [<players>] [<itemTest>] [<amount>]'],
  item_replace: combined(REPLACEMENTS, ['with <item> [<count>]']),
  item_copy: combined(REPLACEMENTS, [
    'from block <sourcePos> <sourceSlot> [<modifier>]',
    'from entity <sourceEntity> <sourceSlot> [<modifier>]',
  ]),
  item_modify: combined(combined(['item modify'], ITEM_TARGETS), ['<modifier>']),
  loot_give: ['loot give <players> loot <table>', 'loot give <players> mine <pos> [<tool>]'],
  loot_spawn: ['loot spawn <location> loot <table>', 'loot spawn <location> mine <pos> [<tool>]'],
  loot_replace: [
    'loot replace entity <targets> <slot> loot <table>',
    'loot replace entity <targets> <slot> mine <pos> [<tool>]',
    'loot replace entity <targets> <slot> <amount> loot <table>',
    'loot replace entity <targets> <slot> <amount> mine <pos> [<tool>]',
  ],

  objective_add: ['scoreboard objectives add <objective> <criterion> [<text>]'],
  objective_remove: ['scoreboard objectives remove <objective>'],
  objective_list: ['scoreboard objectives list'],
  objective_display: ['scoreboard objectives setdisplay <displaySlot> [<objective>]'],
  objective_name: ['scoreboard objectives modify <objective> displayname <text>'],
  objective_hearts: ['scoreboard objectives modify <objective> rendertype <renderType>'],
  objective_updates: ['scoreboard objectives modify <objective> displayautoupdate <enabled>'],
  objective_format: combined(['scoreboard objectives modify <objective> numberformat'], NUMBER_FORMATS),
  score_name: ['scoreboard players display name <holders> <objective> [<text>]'],
  score_format: combined(['scoreboard players display numberformat <holders> <objective>'], NUMBER_FORMATS),
  score_set: ['scoreboard players set <holders> <objective> <value>'],
  score_add: ['scoreboard players <change> <holders> <objective> <amount>'],
  score_get: ['scoreboard players get <holder> <objective>'],
  score_reset: ['scoreboard players reset <holders> [<objective>]'],
  score_list: ['scoreboard players list [<holder>]'],
  score_operation: ['scoreboard players operation <holders> <objective> <operation> <sources> <sourceObjective>'],

  function: ['function <function> [<arguments>]'],
  function_with: onData('function <function> with', '[<path>]'),
  random: ['random <draw> <range> [<sequence>]'],
  schedule: ['schedule function <function> <time> [<scheduleMode>]'],
  schedule_clear: ['schedule clear <function>'],
  return: ['return <value>', 'return fail'],
  return_run: ['return run'],

  reload: ['reload'],
  datapack_list: ['datapack list [<packList>]'],
  datapack_enable: ['datapack enable <pack> [<packEnd>]', 'datapack enable <pack> <packSide> <otherPack>'],
  datapack_disable: ['datapack disable <pack>'],
  datapack_create: ['datapack create <name> <text>'],
} as const;

/** The clauses of `execute` that change who runs the rest, or where, or what becomes of its result. */
export const CLAUSES = {
  as: ['as <targets>'],
  at: ['at <targets>'],
  positioned: ['positioned <location>'],
  positioned_as: ['positioned as <targets>'],
  rotated: ['rotated <rotation>'],
  rotated_as: ['rotated as <targets>'],
  facing: ['facing <facing>'],
  facing_entity: ['facing entity <targets> <anchor>'],
  align: ['align <axes>'],
  anchored: ['anchored <anchor>'],
  in: ['in <dimension>'],
  store: ['store <outcome> score <holders> <objective>'],
  store_data: onData('store <outcome>', '<path> <numberType> <scale>'),
  store_bossbar: ['store <outcome> bossbar <bar> <barNumber>'],
  on: ['on <relation>'],
  summoning: ['summon <entity>'],
} as const;

/** The clauses that test something. A command may end with one. */
export const TESTS = {
  if_block: ['<mood> block <pos> <filter>'],
  if_data: onData('<mood> data', '<path>'),
  if_dimension: ['<mood> dimension <dimension>'],
  if_function: ['<mood> function <function>'],
  if_items: ['<mood> items block <pos> <slots> <itemTest>', '<mood> items entity <targets> <slots> <itemTest>'],
  if_loaded: ['<mood> loaded <pos>'],
  if_entity: ['<mood> entity <targets>'],
  if_predicate: ['<mood> predicate <predicate>'],
  if_score_matches: ['<mood> score <holder> <objective> matches <range>'],
  if_score: ['<mood> score <holder> <objective> <comparison> <source> <sourceObjective>'],
} as const;

type Usages = typeof COMMANDS & typeof CLAUSES & typeof TESTS;
export type Form = keyof Usages;

type NamesIn<Usage> = Usage extends `${string}<${infer Name extends ArgumentName}>${infer Rest}`
  ? Name | NamesIn<Rest>
  : never;
type RequiredPart<Usage> = Usage extends `${infer Head}[${string}` ? Head : Usage;
/** The names that every one of the usages requires. */
type Always<Usage> = {
  [Name in NamesIn<Usage>]: [RequiredPart<Usage>] extends [`${string}<${Name}>${string}`] ? Name : never;
}[NamesIn<Usage>];

/** A command or a clause with its arguments. */
export type Step<Of extends Form = Form> = {
  [Each in Of]: { readonly form: Each } & Pick<ArgumentValues, Always<Usages[Each][number]> & ArgumentName> &
    Partial<Pick<ArgumentValues, NamesIn<Usages[Each][number]>>>;
}[Of];
