import { codePointsOf } from '../../../assets/fonts/font.ts';
import { fontsListener } from '../../../assets/fonts/listener.ts';
import type { Subject } from '../../../assets/scene.ts';
import { soundsListener } from '../../../assets/sounds/listener.ts';
import { fileIdOf, type Id, idOfFile, namespaceOf, pathOf } from '../../../core/identifier.ts';
import { isJsonObject } from '../../../core/json.ts';
import type { FileLocation } from '../../../core/problem.ts';
import { type SceneSources, stemOf } from './sources.ts';

const MOST_GLYPHS = 512;
const MOST_TEXTS = 40;
const SECTION_SIGN = 0xa7;

/** What is no strict JSON has none. */
export async function entriesIn({ readText }: SceneSources, copy?: FileLocation): Promise<[string, unknown][]> {
  const text = copy && (await readText(copy));
  try {
    const value = JSON.parse(text ?? '');
    return isJsonObject(value) ? Object.entries(value) : [];
  } catch {
    return [];
  }
}

export function glyphsSubject({ assets, surface }: SceneSources, file: Id): Subject | undefined {
  const fonts = [...assets.valueOf(fontsListener)];
  const [id, font] =
    fonts.find(([each, { files }]) => file === fileIdOf(each, 'font', '.json') || files.includes(file)) ?? [];
  if (!id || !font) return undefined;
  // A definition that lies over the game's is shown by what the top pack adds.
  const { pack } = assets.snapshot.get(file) ?? {};
  const isOwn = (sheet: Id): boolean =>
    file.endsWith('.json') ? assets.snapshot.get(sheet)?.pack === pack : sheet === file;
  const own = font.providers.filter(({ provider }) => {
    for (const point of provider.codePoints()) {
      const sheet = provider.glyph(point)?.ink?.file;
      if (sheet) return isOwn(sheet);
    }
    return false;
  });
  const providers = own.length > 0 ? own : font.providers;
  const points: number[] = [];
  for (const point of codePointsOf({ ...font, providers })) {
    // Line breaks, spaces and the section sign would be obeyed, not drawn.
    if (point > 32 && point !== SECTION_SIGN && surface.glyphOf(id, point).ink) points.push(point);
    if (points.length === MOST_GLYPHS) break;
  }
  return { kind: 'text', name: id, lines: [{ text: String.fromCodePoint(...points), font: id }] };
}

export async function textsSubject(sources: SceneSources, file: Id): Promise<Subject | undefined> {
  const entries = (await entriesIn(sources, sources.assets.snapshot.get(file))).filter(
    ([, text]) => typeof text === 'string',
  );
  const before = sources.earlier?.language;
  const isNew = ([key, text]: [string, unknown]): number => Number(before !== undefined && before.lookup(key) !== text);
  const shown = entries.toSorted((a, b) => isNew(b) - isNew(a)).slice(0, MOST_TEXTS);
  const lines = shown.map(([key, text]) => ({ text: '', extra: [{ text: `${key}  `, color: 'gray' }, String(text)] }));
  return lines.length > 0 ? { kind: 'text', name: stemOf(file), lines } : undefined;
}

export function eventSubject(event: Id, file?: Id): Subject {
  return { kind: 'sound', name: event, event, file };
}

export async function soundSubject(sources: SceneSources, file: Id): Promise<Subject | undefined> {
  const events = sources.assets.valueOf(soundsListener);
  if (pathOf(file) !== 'sounds.json') {
    const event = events.ids().find((id) => events.get(id)?.entries.some((entry) => entry.file?.id === file));
    return eventSubject(event ?? idOfFile(file, 'sounds', '.ogg'), file);
  }
  const ids = (await entriesIn(sources, sources.assets.snapshot.get(file))).map(
    ([name]) => `${namespaceOf(file)}:${name}`,
  );
  const gist = (all: typeof events | undefined, id: Id): string =>
    JSON.stringify([
      all?.get(id)?.subtitle,
      all?.get(id)?.entries.map(({ name, weight, volume, pitch }) => [name, weight, volume, pitch]),
    ]);
  const event = ids.find((id) => gist(events, id) !== gist(sources.earlier?.sounds, id)) ?? ids[0];
  return event ? eventSubject(event) : undefined;
}
