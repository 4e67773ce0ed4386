import { type Id, pathOf } from '../../core/identifier.ts';
import { type Fault, type Problem, problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { dialectOf, type VersionRules } from '../../core/version-rules.ts';
import { type JsonDialect, parseJson } from '../../formats/json/parse.ts';
import type { PackContents } from '../../packs/pack-files.ts';
import { unpackFile } from '../../packs/unpack-file.ts';
import { type InputFile, readWhole } from '../export/inputs.ts';
import type { Output } from '../export/outputs.ts';
import { type GameAssets, KNOWN_JSON, pathInPack, unlessFaulty } from './game-assets.ts';
import { encodeJson, type Fields, objectOf } from './json.ts';

/** What an upgrade did about one file. Paths are inside the pack. */
export interface Change {
  readonly path: string;
  readonly change: 'moved' | 'cut' | 'rewritten' | 'added' | 'copied' | 'removed';
  /** Where it was, or the sheet that it was cut from. */
  readonly from?: string;
  readonly reasons: readonly string[];
}

interface Entry {
  /** Unset if `json` is to be written. */
  content?: Output;
  json?: Fields;
  indent?: string;
  /** What it was in the input. */
  readonly source?: InputFile;
  change?: Change['change'];
  from?: Id;
  readonly reasons: Set<string>;
}

function dialectFor(file: Id, rules: VersionRules): JsonDialect {
  const [folder] = pathOf(file).split('/');
  if (folder === 'blockstates') return dialectOf('blockstate', rules);
  if (folder === 'font' || folder === 'lang') return 'lenient';
  return /^(atlases|items|equipment)$/.test(folder) || file.includes(':models/equipment/')
    ? dialectOf('other', rules)
    : 'first-value';
}

/** A pack's assets on their way from one version to another. The steps edit it, and the input stays as it is. */
export class Draft {
  readonly from: GameAssets;
  readonly to: GameAssets;
  readonly problems: Problem[] = [];
  /** Files that the pack names by their old paths, where they must stay. */
  readonly needed = new Set<Id>();
  readonly #pack: string;
  readonly #entries = new Map<Id, Entry>();
  readonly #removed: Change[] = [];

  private constructor(pack: string, from: GameAssets, to: GameAssets) {
    this.#pack = pack;
    this.from = from;
    this.to = to;
  }

  static async open(
    pack: string,
    contents: PackContents,
    files: ReadonlyMap<Id, InputFile>,
    [from, to]: readonly GameAssets[],
  ): Promise<Draft> {
    const draft = new Draft(pack, from, to);
    for (const [id, source] of files) draft.#entries.set(id, { content: source, source, reasons: new Set() });
    const known = [...files].filter(([id]) => KNOWN_JSON.test(id));
    const raw = await contents.read(known.map(([, { path }]) => path));
    await forEachSliced(known.entries(), ([at, [id]]) =>
      unlessFaulty(
        () => draft.#parse(id, unpackFile(raw[at])),
        (fault) => draft.reportUnread(id, fault.toFault()),
      ),
    );
    return draft;
  }

  #parse(file: Id, bytes: Uint8Array): void {
    const entry = this.#entries.get(file) as Entry;
    const [older, newer] = [this.from, this.to].map(({ rules }) => dialectFor(file, rules));
    entry.json = objectOf(parseJson(bytes, older).value);
    entry.indent = /\n([ \t]+)"/.exec(new TextDecoder().decode(bytes.subarray(0, 256)))?.[1];
    if (older === newer || !entry.json) return;
    unlessFaulty(
      () => parseJson(bytes, newer),
      () => this.edited(file, 'it must now be strict JSON'),
    );
  }

  /** Whether a rule is new on the way. */
  gains(rule: keyof VersionRules): boolean {
    return !this.from.rules[rule] && this.to.rules[rule];
  }

  has(file: Id): boolean {
    return this.#entries.has(file);
  }

  /** False for a copy of the old game's. That serves the file that names it, and must not replace the new game's art. */
  isOwn(file: Id): boolean {
    const entry = this.#entries.get(file);
    return !!entry && (entry.source !== undefined || entry.change !== 'copied');
  }

  ids(pattern = /./): Id[] {
    return [...this.#entries.keys()].filter((id) => pattern.test(id));
  }

  /** Whoever changes it calls `edited`. */
  json(file: Id): Fields | undefined {
    return this.#entries.get(file)?.json;
  }

  /** The readable files of a folder, such as 'models'. */
  jsonIn(folder: string): [Id, Fields][] {
    return [...this.#entries].flatMap(([id, { json }]) =>
      json && pathOf(id).startsWith(`${folder}/`) ? [[id, json] as [Id, Fields]] : [],
    );
  }

  read(file: Id): Promise<Uint8Array> {
    const output = this.#outputOf(this.#entries.get(file) as Entry);
    return typeof output === 'function' ? output() : readWhole(output);
  }

  edited(file: Id, reason: string): void {
    const entry = this.#entries.get(file) as Entry;
    entry.content = undefined;
    entry.change ??= 'rewritten';
    entry.reasons.add(reason);
  }

  addJson(file: Id, json: Fields, reason: string, change: Change['change'] = 'added'): void {
    this.#entries.set(file, { json, change, reasons: new Set([reason]) });
  }

  /** The pack's file to edit, which is made if there is none. Undefined if it cannot be read. */
  editable(file: Id, reason: string): Fields | undefined {
    if (!this.has(file)) this.addJson(file, {}, reason);
    if (this.json(file)) this.edited(file, reason);
    return this.json(file);
  }

  add(file: Id, content: () => Promise<Uint8Array>, change: Change['change'], reason: string, from?: Id): void {
    this.#entries.set(file, { content, change, from, reasons: new Set([reason]) });
  }

  /** A file that is `needed` also stays where it is. */
  move(file: Id, target: Id, reason: string): void {
    const entry = this.#entries.get(file) as Entry;
    const stays = this.needed.has(file.replace(/\.mcmeta$/, ''));
    const change = entry.source ? (stays ? 'copied' : 'moved') : entry.change;
    const reasons = new Set([...entry.reasons, reason]);
    const from = entry.source ? file : entry.from;
    this.#entries.set(target, { ...entry, json: structuredClone(entry.json), change, from, reasons });
    if (!stays) this.#entries.delete(file);
  }

  remove(file: Id, reason: string): void {
    const { source } = this.#entries.get(file) ?? {};
    this.#entries.delete(file);
    if (source) this.#removed.push({ path: pathInPack(file), change: 'removed', reasons: [reason] });
  }

  /** Of what is left for a person to do. */
  warn(file: Id, code: string, message: string): void {
    const path = pathInPack(file);
    if (this.problems.some((each) => each.path === path && each.message === message)) return;
    this.problems.push(problemAt({ pack: this.#pack, path }, { severity: 'warning', code, message }));
  }

  reportUnread(file: Id, { message, line }: Fault): void {
    const fault = { line, code: 'upgrade/unreadable', message: `${message} The file is kept as it is.` };
    this.problems.push(problemAt({ pack: this.#pack, path: pathInPack(file) }, { ...fault, severity: 'error' }));
  }

  /** A file that was not touched is the input's own object. */
  outputs(): Map<Id, Output> {
    return new Map(Array.from(this.#entries, ([id, entry]) => [id, this.#outputOf(entry)]));
  }

  changes(): Change[] {
    const made = [...this.#entries].flatMap(([id, { change, from, reasons }]) =>
      change ? { path: pathInPack(id), change, ...(from && { from: pathInPack(from) }), reasons: [...reasons] } : [],
    );
    return [...made, ...this.#removed];
  }

  #outputOf({ content, json, indent }: Entry): Output {
    return content ?? (async () => encodeJson(json, indent));
  }
}
