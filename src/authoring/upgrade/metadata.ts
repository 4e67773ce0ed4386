import { ANY_MINOR, type Format, type GameVersion, LAST_LEGACY_FORMAT } from '../../core/versions.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import { parseJson } from '../../formats/json/parse.ts';
import { type FormatRange, readBounds, readMajors } from '../../packs/metadata/formats.ts';
import { type ExactObject, encodeExact, parseExact } from '../export/exact-json.ts';
import { unlessFaulty } from './game-assets.ts';

export interface OverlayEntry extends FormatRange {
  readonly directory: string;
}

const LAST_LEGACY = LAST_LEGACY_FORMAT.assets;
const FORMAT_FIELDS = ['pack_format', 'supported_formats', 'min_format', 'max_format'];

export const rangeBetween = (min: Format, [major]: Format): FormatRange => ({ min, max: [major, ANY_MINOR] });

/** In whichever syntax each is written. One that no version could read is left out. */
export function overlaysOf(metadata: Uint8Array): OverlayEntry[] {
  const root = JsonCursor.of(parseJson(metadata, 'first-value'), 'pack/overlays');
  const lenient = <Value>(read: () => Value): Value | undefined => unlessFaulty(read, () => {});
  return (lenient(() => root.optional('overlays')?.at('entries').items()) ?? []).flatMap(
    (entry) =>
      lenient(() => {
        const majors = readMajors(entry.at('formats'));
        const range = readBounds(entry) ?? (majors && rangeBetween([majors[0], 0], [majors[1], 0]));
        return range && { directory: entry.at('directory').string(), ...range };
      }) ?? [],
  );
}

function boundsOf({ min, max }: FormatRange): object {
  return { min_format: min[1] === 0 ? min[0] : min, max_format: max[1] === ANY_MINOR ? max[0] : max };
}

/** The pack's own `pack.mcmeta`, with formats and overlays in a form that every version of the range reads. */
export function upgradedMetadata(
  metadata: Uint8Array,
  range: FormatRange,
  from: GameVersion,
  overlays: readonly OverlayEntry[],
): Uint8Array {
  const root = new Map<string, unknown>(parseExact(metadata, 'first-value') as ExactObject);
  const [isOld, isNew] = [range.min[0] <= LAST_LEGACY, range.max[0] > LAST_LEGACY];
  const formats = {
    ...(isOld && {
      pack_format: Math.min(from.formats.assets[0], LAST_LEGACY),
      supported_formats: [range.min[0], range.max[0]],
    }),
    ...(isNew && boundsOf(range)),
  };
  const rest = [...(root.get('pack') as ExactObject)].filter(([key]) => !FORMAT_FIELDS.includes(key));
  root.set('pack', new Map<string, unknown>([...Object.entries(formats), ...rest]));

  // Up to 1.21.8 every entry needs `formats`, which later versions allow only if some entry is for such a version.
  const reachesBack = overlays.some(({ min }) => min[0] <= LAST_LEGACY);
  const placeholder = { directory: 'older_versions', ...rangeBetween([LAST_LEGACY, 0], [LAST_LEGACY, 0]) };
  const all = isOld && !reachesBack && overlays.length > 0 ? [placeholder, ...overlays] : overlays;
  const entries = all.map(({ directory, ...each }) => ({
    directory,
    ...((isOld || reachesBack) && { formats: [each.min[0], each.max[0]] }),
    ...((isNew || each.max[0] > LAST_LEGACY) && boundsOf(each)),
  }));
  root.set('overlays', entries.length > 0 ? { entries } : undefined);
  return encodeExact(root);
}
