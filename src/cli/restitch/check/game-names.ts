import { whatMoved } from '../../../assets/moves/moves.ts';
import { isGameSoundFile } from '../../../assets/sounds/game-sounds.ts';
import { registriesOf } from '../../../commands/grammar/tables.ts';
import { fileIdOf, type Id, idOfFile, namespaceOf, pathOf } from '../../../core/identifier.ts';
import type { Missing } from '../../../core/problem.ts';
import { OLDEST_BASE_VERSION, RELEASES } from '../../../core/versions.ts';
import NAMES from './game-names.json' with { type: 'json' };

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
  readonly #things: ReadonlySet<string>;
  readonly #format: number;

  constructor(resourceFormat: number) {
    this.#format = resourceFormat;
    this.blocks = membersIn(['block'], resourceFormat).add('item_frame').add('glow_item_frame');
    this.#things = membersIn(THINGS, resourceFormat);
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
    if ([0, Infinity].some((from) => whatMoved(file, from, this.#format)?.left)) return false;
    // There is no list of models, but most are named after a block or an item.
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
