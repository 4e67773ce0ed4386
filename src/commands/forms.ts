import type { ArgumentName, ArgumentValues } from './arguments.ts';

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
  kill: ['kill [<targets>]'],
  tag: ['tag <targets> <change> <name>'],
  tag_list: ['tag <targets> list'],
  gamemode: ['gamemode <gameMode> [<players>]'],
  advancement: [
    'advancement <grant> <players> only <advancement> [<message>]',
    'advancement <grant> <players> everything',
  ],

  time_set: ['time set <time>'],
  time_next: ['time set <marker>'],
  time_add: ['time add <time>'],
  time_query: ['time query <clock>'],
  time_pause: ['time pause'],
  time_resume: ['time resume'],
  gamerule: ['gamerule advance_time|minecraft:advance_time [<enabled>]'],

  setblock: ['setblock <pos> <block> [<setMode>]'],
  fill: ['fill <from> <to> <block> [<fillMode>]', 'fill <from> <to> <block> replace [<filter>] [<fillMode>]'],
  place: ['place template <template> [<pos>] [<turn>] [<mirror>] [<integrity>] [<seed>] [<strict>]'],

  give: ['give <players> <item> [<count>]'],
  clear: ['clear [<players>] [<itemTest>] [<amount>]'],
  item_replace: ['item replace entity <targets> <slot> with <item> [<count>]'],
  item_modify: ['item modify entity <targets> <slot> <modifier>'],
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
  score_set: ['scoreboard players set <holders> <objective> <value>'],
  score_add: ['scoreboard players <change> <holders> <objective> <amount>'],
  score_get: ['scoreboard players get <holder> <objective>'],
  score_reset: ['scoreboard players reset <holders> [<objective>]'],
  score_list: ['scoreboard players list [<holder>]'],
  score_operation: ['scoreboard players operation <holders> <objective> <operation> <sources> <sourceObjective>'],

  function: ['function <function> [<arguments>]'],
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
} as const;

/** The clauses that test something. A command may end with one. */
export const TESTS = {
  if_block: ['<mood> block <pos> <filter>'],
  if_entity: ['<mood> entity <targets>'],
  if_predicate: ['<mood> predicate <predicate>'],
  if_score_matches: ['<mood> score <holder> <objective> matches <range>'],
  if_score: ['<mood> score <holder> <objective> <comparison> <source> <sourceObjective>'],
} as const;

/** Valid forms, without effect here, of commands that are otherwise run. */
export const IDLE_FORMS = [
  'advancement <grant> <players> from|through|until <advancement>',
  'function <function> with <message>',
  'gamerule <any> [<any>]',
  'item replace|modify block <message>',
  'item fill|override <message>',
  'item replace entity <targets> <slot> from <message>',
  'loot insert <message>',
  'loot replace block <message>',
  'loot give <players> kill|fish <message>',
  'loot spawn <location> kill|fish <message>',
  'loot replace entity <targets> <slot> kill|fish <message>',
  'loot replace entity <targets> <slot> <amount> kill|fish <message>',
  'place feature|jigsaw|structure <message>',
  'scoreboard objectives setdisplay|modify <message>',
  'scoreboard players enable|display <message>',
  'time of|rate <message>',
  'time query <timeline> [repetition]',
  'time set <timeline>',
];

export const IDLE_CLAUSES = [
  'on <any>',
  'summon <entity>',
  'positioned over <any>',
  'store <outcome> bossbar <any> value|max',
  'store <outcome> block <pos> <any> <any> <any>',
  'store <outcome> entity <destination> <any> <any> <any>',
  'store <outcome> storage <any> <any> <any> <any>',
];

export const IDLE_TESTS = [
  '<mood> biome <pos> <biome>',
  '<mood> blocks <from> <to> <pos> all|masked',
  '<mood> data block <pos> <any>',
  '<mood> data entity <destination> <any>',
  '<mood> data storage <any> <any>',
  '<mood> dimension <dimension>',
  '<mood> function <function>',
  '<mood> items block <pos> <any> <itemTest>',
  '<mood> items entity <targets> <any> <itemTest>',
  '<mood> loaded <pos>',
  '<mood> slots block <pos> <any>',
  '<mood> slots entity <targets> <any>',
  '<mood> stopwatch <any> <any>',
];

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
