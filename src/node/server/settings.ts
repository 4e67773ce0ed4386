import { VANILLA } from '../../core/built-in.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { messageOf } from '../../core/problem.ts';
import { type TextComponent, textComponentFault } from '../../core/text/component.ts';
import { type Property, parseProperties } from '../../formats/properties.ts';
import { MAX_VIEW_DISTANCE } from '../../protocol/messages.ts';
import { type PackPush, parseSha1 } from '../../protocol/pushed-messages.ts';
import { packIdOf, parsePackId } from '../../server/pushed/pack-id.ts';
import { seedOf } from '../../world/terrain/seed.ts';

export const PROPERTIES_FILE = 'server.properties';

export interface ServerSettings {
  readonly host: string;
  readonly port: number;
  readonly allowedHosts: readonly string[];
  /** A line for each key that promises to keep people out, which this server cannot do. */
  readonly unkeptPromises: readonly string[];
  readonly maxPlayers: number;
  readonly viewDistance: number;
  /** These three make a new world. Without a preset it has hills. */
  readonly seed?: number;
  readonly preset?: Id;
  readonly initialPacks: { readonly enabled: readonly string[]; readonly disabled: readonly string[] };
  /** A pack is named, and required. It may still be one that cannot be sent. */
  readonly requiresPack: boolean;
  /** Its `url` is as written, and may name a file or folder. */
  readonly pack?: PackPush;
}

/** Written on the first run, and the source of every default. */
export const DEFAULT_PROPERTIES = `# The settings of a Restitch server, read when it starts.

# Empty is this machine alone. 0.0.0.0 lets in everyone who can reach it.
server-ip=
server-port=7326
# Public host names by which players reach this server, separated by commas.
allowed-hosts=
max-players=64
view-distance=16

# A URL, or a zip or folder in this folder, which is then hosted and pushed again on every save.
resource-pack=
resource-pack-sha1=
resource-pack-id=
resource-pack-prompt=
require-resource-pack=false

# A new world. Its type is normal, flat, or the id of a flat preset.
level-seed=
level-type=normal
initial-enabled-packs=${VANILLA}
initial-disabled-packs=
`;

/** Reads values, and warns with the line of any that is malformed. */
class Values {
  readonly warnings: string[] = [];
  readonly #written: ReadonlyMap<string, Property>;
  readonly #defaults = parseProperties(DEFAULT_PROPERTIES);

  constructor(text: string) {
    try {
      this.#written = parseProperties(text);
    } catch (cause) {
      throw new Error(`${PROPERTIES_FILE}:${messageOf(cause)}`, { cause });
    }
    for (const key of this.#defaults.keys()) {
      if (this.text(key).includes('\ufffd')) this.warn(key, 'is not UTF-8 text. Save the file as UTF-8');
    }
  }

  /** Trimmed, since no setting ends in a space on purpose. */
  text(key: string): string {
    return (this.#written.get(key) ?? this.#defaults.get(key))?.value.trim() ?? '';
  }

  list(key: string): string[] {
    return this.text(key)
      .split(',')
      .map((item) => item.trim())
      .filter(Boolean);
  }

  integer(key: string, least: number, most: number): number {
    const value = /^\d+$/.test(this.text(key)) ? Number(this.text(key)) : Number.NaN;
    if (value >= least && value <= most) return value;
    const fallback = Number(this.#defaults.get(key)?.value);
    this.warn(key, `is not a whole number from ${least} to ${most}, so ${fallback} is used`);
    return fallback;
  }

  flag(key: string): boolean {
    if (!/^(true|false|)$/i.test(this.text(key))) this.warn(key, 'is neither true nor false, so it counts as false');
    return this.text(key).toLowerCase() === 'true';
  }

  describe(key: string, what: string): string {
    return `${PROPERTIES_FILE}:${this.#written.get(key)?.line}: ${key} ${what}.`;
  }

  warn(key: string, what: string): void {
    this.warnings.push(this.describe(key, what));
  }
}

/** Other keys that only the game knows are passed over, so that its file can be copied. */
export function parseSettings(bytes: Uint8Array): { settings: ServerSettings; warnings: readonly string[] } {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) throw new Error(`${PROPERTIES_FILE} is not UTF-8 text. Save it as UTF-8.`);
  const values = new Values(text);
  const namesPack = values.text('resource-pack') !== '';
  const requiresPack = values.flag('require-resource-pack');
  if (requiresPack && !namesPack) values.warn('require-resource-pack', 'has no effect, since resource-pack is empty');
  const settings = {
    host: values.text('server-ip') || '127.0.0.1',
    port: values.integer('server-port', 0, 65535),
    allowedHosts: values.list('allowed-hosts').map((name) => name.toLowerCase()),
    unkeptPromises: unkeptPromisesOf(values),
    maxPlayers: values.integer('max-players', 0, 2 ** 31 - 1),
    viewDistance: values.integer('view-distance', 2, MAX_VIEW_DISTANCE),
    seed: values.text('level-seed') === '' ? undefined : seedOf(values.text('level-seed')),
    preset: presetOf(values),
    initialPacks: { enabled: values.list('initial-enabled-packs'), disabled: values.list('initial-disabled-packs') },
    requiresPack: requiresPack && namesPack,
    pack: packOf(values, requiresPack),
  };
  return { settings, warnings: values.warnings };
}

const NO_ACCOUNTS = 'Restitch has no accounts to check';
const NO_LIST = 'Restitch has no accounts to list';
/** Why each cannot be honoured. `allow-list` is the Bedrock server's word, and `whitelist` the command's. */
const KEEPING_OUT = {
  'online-mode': NO_ACCOUNTS,
  'white-list': NO_LIST,
  'enforce-whitelist': NO_LIST,
  'allow-list': NO_LIST,
  whitelist: NO_LIST,
  'enforce-secure-profile': NO_ACCOUNTS,
  'prevent-proxy-connections': NO_ACCOUNTS,
  'enable-code-of-conduct': 'Restitch asks nobody to agree to one',
};
/** These do nothing in the game with `online-mode=false`. */
const ONLINE_ONLY = ['enforce-secure-profile', 'prevent-proxy-connections'];

/** Anything but false counts: whoever wrote `yes` meant it. */
function unkeptPromisesOf(values: Values): string[] {
  const isOffline = /^false$/i.test(values.text('online-mode'));
  return Object.entries(KEEPING_OUT)
    .filter(([key]) => !/^(false|)$/i.test(values.text(key)) && !(isOffline && ONLINE_ONLY.includes(key)))
    .map(([key, why]) => values.describe(key, `cannot be honoured. ${why}`));
}

/** The game's types that are not flat. They all give the one terrain that there is. */
const HILLY = /^minecraft:(normal|default|amplified|large_?biomes|single_biome_surface|)$/;

function presetOf(values: Values): Id | undefined {
  const id = parseId(values.text('level-type').toLowerCase());
  if (id === undefined) values.warn('level-type', 'is not normal, flat or the id of a flat preset, so normal is used');
  if (id === undefined || HILLY.test(id)) return undefined;
  return id === 'minecraft:flat' ? 'minecraft:classic_flat' : id;
}

function packOf(values: Values, required: boolean): PackPush | undefined {
  const url = values.text('resource-pack');
  if (url === '') return undefined;
  const id = values.text('resource-pack-id') === '' ? packIdOf(url) : parsePackId(values.text('resource-pack-id'));
  if (id === undefined) {
    values.warn('resource-pack-id', 'is not a UUID, so no pack is sent. Leave it empty to have one derived');
    return undefined;
  }
  const hashKey = ['resource-pack-sha1', 'resource-pack-hash'].find((key) => values.text(key) !== '');
  const hash = hashKey && parseSha1(values.text(hashKey));
  if (hashKey && !hash) values.warn(hashKey, 'is not 40 hex digits, so players download the pack at every join');
  return { id, url, hash: hash ?? '', required, prompt: promptOf(values) };
}

function promptOf(values: Values): TextComponent | undefined {
  const key = 'resource-pack-prompt';
  if (values.text(key) === '') return undefined;
  try {
    const prompt = JSON.parse(values.text(key));
    const fault = textComponentFault(prompt);
    if (fault !== undefined) throw new Error(fault);
    return prompt;
  } catch (error) {
    values.warn(key, `is ignored. It must be JSON text, such as "Hello" with its quotes (${messageOf(error)})`);
    return undefined;
  }
}
