import { compareText, fileIdOf, type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import {
  ContentError,
  type FileLocation,
  type Missing,
  missingFile,
  type Problem,
  problemAt,
} from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { RgbaImage } from '../../formats/image.ts';
import type { TrueTypeFont } from '../../formats/truetype/open-font.ts';
import { expectedLocation } from '../image/decode-images.ts';
import { bitmapProvider } from './bitmap.ts';
import type { FileSpec, ProviderEntry } from './definition.ts';
import { DEFAULT_FONT, type Font, type Fonts, spaceProvider } from './font.ts';
import type { GlyphProvider } from './glyph.ts';
import { isFromLauncher } from './launcher-files.ts';
import { ttfProvider } from './ttf.ts';
import { type HexGlyphs, unihexProvider } from './unihex.ts';

export type PlacedEntry = ProviderEntry & { readonly from: FileLocation };
/** A provider's file, decoded and checked. */
type GlyphFile = RgbaImage | TrueTypeFont | HexGlyphs;
export type LoadedGlyphFile = GlyphFile | { readonly problem: Problem };

export function fileKeyOf({ type, file }: FileSpec): string {
  return `${type} ${file}`;
}

/** A font, or the first cause of its being dropped. */
type Linked = Font | Problem;

/** Joins providers to their files and references. Throws a `ContentError` if the default font is lost. */
export function linkFonts(
  definitions: LayeredMap<readonly PlacedEntry[]>,
  files: LayeredMap<LoadedGlyphFile>,
  { judgedFormat, resourceFormat }: Readonly<Record<'judgedFormat' | 'resourceFormat', number>>,
  report: (problem: Problem) => void,
): Fonts {
  const linked = new Map<Id, Linked | 'linking'>();
  const { emSizedFonts } = rulesFor(resourceFormat);
  const reported = new Set<string>();

  function link(id: Id, entries: readonly PlacedEntry[]): Linked {
    linked.set(id, 'linking');
    const parts = withoutRepeats(entries).map((entry) => linkEntry(id, entry));
    const result = parts.find((part) => 'code' in part) ?? joined(parts.filter((part) => 'providers' in part));
    linked.set(id, result);
    return result;
  }

  /** The game would load it, so the font lacks only these glyphs. */
  function skipLauncherFile(file: Id, { from, line }: PlacedEntry): Font {
    const message = `${file} comes with the launcher's assets, which are not loaded, so its characters show as boxes here. The game has it.`;
    report(problemAt(from, { severity: 'info', code: 'font/launcher-file', line, message }));
    return { providers: [], files: [] };
  }

  function linkEntry(id: Id, entry: PlacedEntry): Linked {
    const { filter } = entry;
    const drop = (code: string, cause: string, found: Partial<Problem> = {}): Problem => {
      const message = `${cause} The whole font ${id} is dropped, and its text shows as boxes.`;
      const place = found.pack === undefined ? { ...entry.from, line: entry.line, ...found } : (found as Problem);
      const problem = problemAt(place, { ...place, severity: 'error', code, message });
      // A font may cut one file up many times.
      const key = `${problem.pack} ${problem.path} ${message}`;
      if (!reported.has(key)) report(problem);
      reported.add(key);
      return { ...problem, message: cause };
    };
    if (entry.type === 'space') return { providers: [{ provider: spaceProvider(entry), filter }], files: [] };
    if (entry.type !== 'reference') {
      const file = files.get(fileKeyOf(entry));
      const path = `assets/${namespaceOf(entry.file)}/${pathOf(entry.file)}`;
      if (!file && entry.type === 'unihex' && entry.file.endsWith('.zip') && isFromLauncher(entry.file, judgedFormat))
        return skipLauncherFile(entry.file, entry);
      if (!file)
        return drop('font/missing-file', `No pack has ${path}. Add it, or remove this provider.`, {
          missing: missingGlyphFile(entry),
        });
      if ('problem' in file) return drop(file.problem.code, file.problem.message, file.problem);
      return { providers: [{ provider: providerOf(entry, file, emSizedFonts), filter }], files: [entry.file] };
    }
    const entries = definitions.get(entry.id);
    const definition = fileIdOf(entry.id, 'font', '.json');
    if (!entries && isFromLauncher(definition, judgedFormat)) return skipLauncherFile(definition, entry);
    if (!entries)
      return drop('font/missing-reference', `No pack has a valid font ${entry.id}. Add it, or mend the id.`, {
        missing: { id: entry.id, directory: 'font', extension: '.json' },
      });
    const target = linked.get(entry.id) ?? link(entry.id, entries);
    if (target === 'linking')
      return drop('font/reference-cycle', `The font ${entry.id} leads back here. Break the circle.`);
    if ('providers' in target) {
      const providers = target.providers.map((each) => ({ ...each, filter: { ...each.filter, ...filter } }));
      return { providers, files: [definition] };
    }
    drop('font/dropped-reference', `The font ${entry.id} is dropped. Mend it first.`, { missing: { id: entry.id } });
    return target;
  }

  // Sorted, so that a cycle is blamed on the same file in a warm reload as in a cold one.
  for (const [id, entries] of [...definitions].sort(([a], [b]) => compareText(a, b))) {
    if (!linked.has(id)) link(id, entries);
  }
  requireDefault(linked.get(DEFAULT_FONT));
  return LayeredMap.of(new Map([...linked].filter((entry): entry is [Id, Font] => isFont(entry[1]))));
}

function missingGlyphFile({ type, file }: FileSpec): Missing {
  return missingFile(file, type === 'bitmap' ? 'textures' : pathOf(file).split('/')[0], '');
}

/** A second reference to a font adds nothing, but would copy all its providers again. */
function withoutRepeats(entries: readonly PlacedEntry[]): PlacedEntry[] {
  const seen = new Set<string>();
  return entries.filter((entry) => {
    if (entry.type !== 'reference') return true;
    const key = `${entry.from.pack} ${entry.id} ${entry.filter.uniform} ${entry.filter.jp}`;
    return !seen.has(key) && seen.add(key);
  });
}

function isFont(value: Linked | 'linking'): value is Font {
  return value !== 'linking' && 'providers' in value;
}

/** A provider that is reached twice counts once, or fonts that each refer twice to the next would double in size. */
function joined(parts: readonly Font[]): Font {
  const seen = new Map<GlyphProvider, string[]>();
  const providers = parts
    .flatMap((part) => part.providers)
    .filter(({ provider, filter }) => {
      const filters = seen.get(provider) ?? [];
      const key = `${filter.uniform} ${filter.jp}`;
      if (filters.includes(key)) return false;
      seen.set(provider, [...filters, key]);
      return true;
    });
  return { providers, files: parts.flatMap(({ files }) => files) };
}

function providerOf(spec: FileSpec, file: GlyphFile, isEmSized: boolean): GlyphProvider {
  if (spec.type === 'bitmap') return bitmapProvider(spec, file as RgbaImage);
  return spec.type === 'ttf'
    ? ttfProvider(spec, file as TrueTypeFont, isEmSized)
    : unihexProvider(spec, file as HexGlyphs);
}

function requireDefault(font: Linked | 'linking' | undefined): void {
  if (typeof font !== 'object') {
    const message = `No pack has a valid font ${DEFAULT_FONT}, which the game needs. Remove the filter that hides it.`;
    throw new ContentError(expectedLocation('minecraft:font/default.json'), { code: 'font/missing-default', message });
  }
  if (isFont(font)) return;
  throw new ContentError(font, { ...font, message: `${font.message} Without it there is no default font.` });
}
