import * as v from 'valibot';
import { type Id, parseId } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import { type Fault, FaultError } from '../../core/problem.ts';
import { type TextComponent, textComponentFault } from '../../core/text/component.ts';
import type { Tree } from '../../core/versions.ts';
import { type JsonDocument, parseJson } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import type { IdFilter } from '../pack.ts';
import { readFilter } from './filter.ts';
import { type FormatRange, readPackFormats } from './formats.ts';
import { isInsidePack, type Overlay, readOverlays } from './overlays.ts';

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

const FEATURE_FLAGS = ['vanilla', 'trade_rebalance', 'redstone_experiments', 'minecart_improvements'];
/** That of the built-in feature pack. */
const OWN_FLAG = 'restitch:flower_trails';
const FEATURES = v.object({
  enabled: v.array(
    v.pipe(
      v.string(),
      v.transform((flag) => parseId(flag) ?? ''),
      v.check(
        (id) => id === OWN_FLAG || FEATURE_FLAGS.some((flag) => id === `minecraft:${flag}`),
        `must be one of ${FEATURE_FLAGS.join(', ')}.`,
      ),
    ),
  ),
});

const filled = v.pipe(v.string(), v.nonEmpty());
const LANGUAGE = v.object({ name: filled, region: filled, bidirectional: v.nullish(v.boolean(), false) });
const AN_OBJECT = v.custom<Record<string, unknown>>(isJsonObject, 'must be an object.');
const DECLARED_OVERLAYS = v.object({
  overlays: v.object({ entries: v.array(v.fallback(v.object({ directory: v.string() }), { directory: '.' })) }),
});

/** Throws a `FaultError` where the game would drop the pack. */
export function parsePackMetadata(bytes: Uint8Array, tree: Tree): PackMetadata {
  const document = parseJson(bytes, 'first-value');
  const root = checkJson(document, AN_OBJECT, 'pack/metadata');
  const description = readDescription(document, root.pack);
  const faults: Fault[] = [];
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
  const optional = <Value>(name: string, read: () => Value): Value | undefined =>
    root[name] === undefined ? undefined : survive('error', `The game ignores the whole "${name}" section.`, read);

  return {
    description,
    formats: survive('warning', 'The game lists the pack as broken or incompatible, but loads it.', () =>
      readPackFormats(document, tree),
    ),
    line: document.lineOf(['pack']),
    overlays: root.overlays === undefined ? [] : readOverlays(document, tree, report),
    filter: optional('filter', () => readFilter(document, report)),
    features: root.features === undefined ? [] : checkJson(document, FEATURES, 'pack/features', ['features']).enabled,
    languages: (tree === 'assets' ? optional('language', () => readLanguages(document)) : undefined) ?? new Map(),
    faults,
  };
}

function readDescription(document: JsonDocument, pack: unknown): TextComponent {
  if (pack === undefined) throw document.fault('pack/metadata', ['pack'], 'is missing. Add it, with a "description".');
  const { description } = checkJson(document, AN_OBJECT, 'pack/metadata', ['pack']);
  const fault = textComponentFault(description);
  if (fault === undefined) return description as TextComponent;
  const complaint = description === undefined ? 'is missing. Add it; it may be "".' : `is no valid text: ${fault}.`;
  throw document.fault('pack/description', ['pack', 'description'], complaint);
}

function readLanguages(document: JsonDocument): Map<string, DeclaredLanguage> {
  const codes = Object.keys(checkJson(document, AN_OBJECT, 'pack/language', ['language']));
  return new Map(
    codes.map((code) => {
      const path = ['language', code];
      if (code === '' || code.length > 16)
        throw document.fault('pack/language', path, 'needs a code of 1 to 16 characters.');
      return [code, checkJson(document, LANGUAGE, 'pack/language', path)];
    }),
  );
}

/** Every overlay that the file declares, for any version. What is wrong with it is left to `parsePackMetadata`. */
export function overlayDirectories(bytes: Uint8Array): string[] {
  const declared = leniently(bytes, (document) => checkJson(document, DECLARED_OVERLAYS, 'pack/overlays'));
  return declared?.overlays.entries.map((entry) => entry.directory).filter(isInsidePack) ?? [];
}

/** The languages of a pack.mcmeta that may hold nothing else, as the launcher's does. None if they are invalid. */
export function declaredLanguages(bytes: Uint8Array): PackMetadata['languages'] {
  return leniently(bytes, readLanguages) ?? new Map();
}

function leniently<Value>(bytes: Uint8Array, read: (document: JsonDocument) => Value): Value | undefined {
  try {
    return read(parseJson(bytes, 'first-value'));
  } catch (error) {
    if (error instanceof FaultError) return undefined;
    throw error;
  }
}
