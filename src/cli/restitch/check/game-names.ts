import { whatMoved } from '../../../assets/moves/moves.ts';
import { isGameSoundFile } from '../../../assets/sounds/game-sounds.ts';
import { registriesOf } from '../../../commands/grammar/registries.ts';
import { fileIdOf, type Id, idOfFile, namespaceOf, pathOf } from '../../../core/identifier.ts';
import type { Missing } from '../../../core/problem.ts';
import { OLDEST_BASE_VERSION, RELEASES } from '../../../core/versions.ts';
import NAMES from './game-names.json' with { type: 'json' };
import { JarLists, type JarTable } from './jar-lists.ts';
import MODELS from './model-names.json' with { type: 'json' };

/** Names that the game has from one release's resource format up to, but without, another's. */
interface Span {
  readonly from: number;
  readonly until?: number;
  /** By folder. */
  readonly names: Readonly<Record<string, string>>;
}

const TEXTURES = NAMES.textures as unknown as Span[];
const FONTS = /^font\/(default|alt|illageralt|uniform|unifont\w*|include\/(default|space|unifont\w*))\.(json|zip)$/;

function namesIn(spans: readonly Span[], format: number): Set<string> {
  const within = spans.filter(({ from, until = Infinity }) => format >= from && format < until);
  return new Set(
    within.flatMap(({ names }) =>
      Object.entries(names).flatMap(([folder, text]) => text.split(' ').map((name) => folder + name)),
    ),
  );
}

/** Named after a block, but drawn only as the parent of others. */
const TEMPLATES =
  /^block\/((stripped_)?(bamboo_block|cherry_log)|(calibrated_)?sculk_sensor|chorus_plant|dried_ghast|flower_pot_cross\w*|piston_extended|pointed_dripstone|rail_(curved|flat)|sniffer_egg|structure_block|\w+_inventory)$/;

const THINGS = ['block', 'item'];

function membersIn(names: readonly string[], format: number): Set<string> {
  const registries = registriesOf(format);
  return new Set(names.flatMap((name) => [...(registries.get(name) ?? [])].map(pathOf)));
}

/** What one version of the game has, as far as that can be told without its jar. */
export class GameNames {
  static #everyThing: ReadonlySet<string> | undefined;
  /** As files' ids. */
  readonly textures: ReadonlySet<Id>;
  /** Those with a blockstate file, as item frames have too. */
  readonly blocks: ReadonlySet<string>;
  readonly items: ReadonlySet<string>;
  readonly #things: ReadonlySet<string>;
  readonly #format: number;
  readonly #models: JarLists;
  /** The blocks and items that came since the last listed jar. */
  readonly #newThings: ReadonlySet<string>;

  constructor(resourceFormat: number) {
    this.#format = resourceFormat;
    this.blocks = membersIn(['block'], resourceFormat).add('item_frame').add('glow_item_frame');
    this.items = membersIn(['item'], resourceFormat);
    this.#things = membersIn(THINGS, resourceFormat);
    this.#models = new JarLists(MODELS as JarTable, resourceFormat);
    const older = membersIn(THINGS, this.#models.below ?? resourceFormat);
    this.#newThings = new Set([...this.#things].filter((name) => !older.has(name)));
    this.textures = new Set([...namesIn(TEXTURES, resourceFormat)].map((name): Id => `minecraft:textures/${name}.png`));
  }

  /** Whether it has a file. Undefined if only its jar can tell. */
  has(file: Id): boolean | undefined {
    if (namespaceOf(file) !== 'minecraft') return false;
    if (this.#format < OLDEST_BASE_VERSION.formats.assets[0]) return undefined;
    const path = pathOf(file);
    if (path.startsWith('textures/')) return this.textures.has(file);
    if (path.startsWith('sounds/')) return isGameSoundFile(idOfFile(file, 'sounds', '.ogg'), this.#format);
    if (path.startsWith('blockstates/')) return this.blocks.has(path.slice('blockstates/'.length, -'.json'.length));
    if (path.startsWith('font/')) return FONTS.test(path);
    if (!path.startsWith('models/')) return undefined;
    if (!/^models\/(block|item|equipment)\/[^/]+$/.test(path)) return false;
    const isListed = this.#models.has(path.slice('models/'.length, -'.json'.length));
    // A new thing's model may have come and gone between two of the jars, as 1.21.2's equipment did.
    const mayBeBrief = path.startsWith('models/equipment/') || startsOf(path).some((name) => this.#newThings.has(name));
    if (isListed || (isListed === false && !mayBeBrief)) return isListed;
    if ([0, Infinity].some((from) => whatMoved(file, from, this.#format)?.left)) return false;
    // Most models are named after a block or an item.
    return this.#isOfOtherVersion(path) ? false : undefined;
  }

  /** The same for what a problem calls absent. */
  hasMissing({ id, directory, extension = '' }: Missing): boolean | undefined {
    if (namespaceOf(id) !== 'minecraft' || id.startsWith('minecraft:builtin/')) return false;
    // Atlases make these sprites from palettes.
    if (directory === undefined || id.startsWith('minecraft:trims/')) return undefined;
    return this.has(fileIdOf(id, directory, extension));
  }

  /** Whether a model is named after one of its blocks or items, as 'models/block/oak_door_top_left.json' is. */
  namesModel(file: Id): boolean {
    return (
      /^minecraft:models\/(block|item)\/[^/]+$/.test(file) && startsOf(file).some((name) => this.#things.has(name))
    );
  }

  /** The block or item that the game draws with one of its models: 'oak_door' for 'block/oak_door_top_left'. */
  userOf(model: string): string | undefined {
    const path = `models/${model}.json`;
    if (TEMPLATES.test(model) || this.has(`minecraft:${path}`) === false) return undefined;
    return startsOf(path).find((name) => (model.startsWith('item/') ? this.items : this.blocks).has(name));
  }

  #isOfOtherVersion(path: string): boolean {
    GameNames.#everyThing ??= new Set(RELEASES.flatMap(({ formats }) => [...membersIn(THINGS, formats.assets[0])]));
    const [name] = startsOf(path);
    // Some blocks are named as another's model or texture already was.
    const isTexture = this.textures.has(`minecraft:textures/${path.slice('models/'.length, -'.json'.length)}.png`);
    return GameNames.#everyThing.has(name) && !this.#things.has(name) && !isTexture;
  }
}

/** 'oak_door_top', 'oak_door', 'oak' */
function startsOf(path: string): string[] {
  const words = path.slice(path.lastIndexOf('/') + 1, -'.json'.length).split('_');
  return words.map((_, at) => words.slice(0, words.length - at).join('_'));
}
