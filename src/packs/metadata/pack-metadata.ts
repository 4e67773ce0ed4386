import { type Id, parseId } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import { type Fault, FaultError } from '../../core/problem.ts';
import { type TextComponent, textComponentFault } from '../../core/text/component.ts';
import { featureFlagsOf, rulesFor } from '../../core/version-rules.ts';
import type { GameVersion, Tree } from '../../core/versions.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { parseJson } from '../../formats/json/parse.ts';
import type { IdFilter } from '../pack.ts';
import { readFilter } from './filter.ts';
import {
  type FormatRange,
  type MajorRange,
  readBounds,
  readMajors,
  readOlderPackFormats,
  readPackFormats,
} from './formats.ts';
import { isInsidePack, type Overlay, readOlderOverlays, readOverlays } from './overlays.ts';

export interface DeclaredLanguage {
  readonly name: string;
  readonly region: string;
  readonly bidirectional: boolean;
}

export interface PackMetadata {
  readonly description: TextComponent;
  /** Undefined if the format fields are invalid. */
  readonly formats: FormatRange | undefined;
  /** Of the `pack` section. */
  readonly line: number;
  readonly overlays: readonly Overlay[];
  readonly filter: IdFilter | undefined;
  readonly features: readonly Id[];
  /** By code. */
  readonly languages: ReadonlyMap<string, DeclaredLanguage>;
  /** Those that leave the pack usable. */
  readonly faults: readonly Fault[];
}

/** That of the built-in feature pack. */
const OWN_FLAG = 'restitch:flower_trails';

/** Throws a `FaultError` where the game would drop the pack. */
export function parsePackMetadata(bytes: Uint8Array, tree: Tree, version: GameVersion): PackMetadata {
  const [resourceFormat] = version.formats.assets;
  const rules = rulesFor(resourceFormat);
  const document = parseJson(bytes, 'first-value');
  const root = JsonCursor.of(document, 'pack/metadata');
  const description = readDescription(root.at('pack'));
  const faults: Fault[] = document.garbled ? [document.garbled] : [];
  const report = (fault: Fault): void => void faults.push(fault);

  function survive<Value>(severity: Fault['severity'], outcome: string, read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof FaultError)) throw error;
      report({ ...error.toFault(severity), message: `${error.message} ${outcome}` });
      return undefined;
    }
  }
  /** Each section's faults have a code of their own. */
  const section = (name: string, code: string): JsonCursor | undefined => JsonCursor.of(document, code).optional(name);
  const ignorable = <Value>(name: string, code: string, read: (section: JsonCursor) => Value): Value | undefined =>
    survive('error', `The game ignores the whole "${name}" section.`, () => section(name, code)?.read(read));

  const vital = <Value>(name: string, code: string, read: (section: JsonCursor) => Value): Value | undefined =>
    rules.strictSections ? section(name, code)?.read(read) : ignorable(name, code, read);

  const pack = JsonCursor.of(document, 'pack/format').at('pack');
  const formats = rules.formatBounds
    ? survive('warning', 'The game lists the pack as broken or incompatible, but loads it.', () =>
        readPackFormats(pack, tree),
      )
    : readOlderPackFormats(pack, rules.packRanges, report);
  const overlaysIn = (overlays: JsonCursor): Overlay[] =>
    rules.formatBounds ? readOverlays(overlays, tree, report) : readOlderOverlays(overlays, report);
  if (!rules.packRanges) warnOfUnreadOverlays(bytes, version.formats[tree][0], report);
  const flags = featureFlagsOf(resourceFormat);
  const featuresIn = (features: JsonCursor): Id[] => features.at('enabled').list((flag) => readFeature(flag, flags));

  return {
    description,
    formats,
    line: root.at('pack').line,
    overlays: (rules.packRanges ? vital('overlays', 'pack/overlays', overlaysIn) : undefined) ?? [],
    filter: ignorable('filter', 'pack/filter', (filter) => readFilter(filter, report)),
    features: vital('features', 'pack/features', featuresIn) ?? [],
    languages: (tree === 'assets' ? ignorable('language', 'pack/language', readLanguages) : undefined) ?? new Map(),
    faults,
  };
}

/** An overlay that is meant for a version without overlays. */
function warnOfUnreadOverlays(bytes: Uint8Array, major: number, report: (fault: Fault) => void): void {
  const isMeant = (entry: JsonCursor): boolean => {
    const majors = readMajors(entry.at('formats'));
    return !!majors && major >= majors[0] && major <= majors[1];
  };
  const entry = leniently(bytes, (root) => root.at('overlays').at('entries').items().find(isMeant));
  const complaint = 'is not read before 1.20.2. Move the files that this version needs out of the overlay.';
  if (entry) report(entry.fault(complaint, 'pack/overlays').toFault('warning'));
}

function readDescription(pack: JsonCursor): TextComponent {
  if (pack.value === undefined) throw pack.fault('is missing. Add it, with a "description".');
  const { description } = pack.object();
  const fault = textComponentFault(description);
  if (fault === undefined) return description as TextComponent;
  const complaint = description === undefined ? 'is missing. Add it; it may be "".' : `is no valid text: ${fault}.`;
  throw pack.at('description').fault(complaint, 'pack/description');
}

function readFeature(flag: JsonCursor, flags: readonly string[]): Id {
  const id = parseId(flag.string());
  if (id && (id === OWN_FLAG || flags.some((name) => id === `minecraft:${name}`))) return id;
  throw flag.fault(`must be one of ${flags.join(', ')}.`);
}

function readLanguages(section: JsonCursor): Map<string, DeclaredLanguage> {
  return new Map(
    section.entries().map(([code, language]) => {
      if (code === '' || code.length > 16) throw language.fault('needs a code of 1 to 16 characters.');
      const [name, region] = ['name', 'region'].map((key) => language.at(key).filled().string());
      return [code, { name, region, bidirectional: language.given('bidirectional')?.boolean() ?? false }];
    }),
  );
}

/** Every overlay that the file declares, for any version. What is wrong with it is left to `parsePackMetadata`. */
export function overlayDirectories(bytes: Uint8Array): string[] {
  const entries = leniently(bytes, (root) => root.at('overlays').at('entries').items()) ?? [];
  return entries
    .flatMap(({ value }) => (isJsonObject(value) && typeof value.directory === 'string' ? value.directory : []))
    .filter(isInsidePack);
}

/** The majors that the author claims, by the newest field that can be read, whatever any version makes of them. */
export function declaredFormats(bytes: Uint8Array): MajorRange | undefined {
  const bounds = leniently(bytes, (root) => readBounds(root.at('pack')));
  if (bounds) return [bounds.min[0], bounds.max[0]];
  const majorsIn = (field: string): MajorRange | undefined =>
    leniently(bytes, (root) => readMajors(root.at('pack').at(field)));
  return majorsIn('supported_formats') ?? majorsIn('pack_format');
}

/** The languages of a pack.mcmeta that may hold nothing else, as the launcher's does. None if they are invalid. */
export function declaredLanguages(bytes: Uint8Array): PackMetadata['languages'] {
  return leniently(bytes, (root) => readLanguages(root.at('language'))) ?? new Map();
}

function leniently<Value>(bytes: Uint8Array, read: (root: JsonCursor) => Value): Value | undefined {
  try {
    return read(JsonCursor.of(parseJson(bytes, 'first-value'), 'pack/metadata'));
  } catch (error) {
    if (error instanceof FaultError) return undefined;
    throw error;
  }
}
