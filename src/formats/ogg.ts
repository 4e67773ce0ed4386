import type { Fault } from '../core/problem.ts';

const SEGMENT_COUNT_AT = 26;
const CHANNEL_COUNT_AT = 11;
const CONVERT = 'The game plays only Ogg Vorbis. Export it as that; renaming the file is not enough.';
const LOOKALIKES: readonly (readonly [signature: string, name: string])[] = [
  ['RIFF', 'WAV'],
  ['ID3', 'MP3'],
  ['\xff', 'MP3 or AAC'],
  ['fLaC', 'FLAC'],
  ['OpusHead', 'Ogg Opus'],
  ['\x7fFLAC', 'Ogg FLAC'],
];

export function undecodable(cause: string): Fault {
  return { severity: 'error', code: 'sound/undecodable', message: `${cause} Until then it is silent.` };
}

/** The most that `oggFault` and `channelsOf` look at. */
export const OGG_HEADER_BYTES = 512;

/** Of a file that is known to be Ogg Vorbis. */
export function channelsOf(bytes: Uint8Array): number {
  return bytes[SEGMENT_COUNT_AT + 1 + bytes[SEGMENT_COUNT_AT] + CHANNEL_COUNT_AT] ?? 0;
}

/** What the headers show to be wrong. A browser decodes many formats that the game does not, so it cannot be the judge. */
export function oggFault(bytes: Uint8Array): Fault | undefined {
  const startsWith = (at: number, text: string): boolean =>
    [...text].every((letter, index) => bytes[at + index] === letter.charCodeAt(0));
  if (bytes.length === 0) return undecodable('The file is empty. Export it again, or delete it.');
  const isOgg = startsWith(0, 'OggS');
  const packet = isOgg ? SEGMENT_COUNT_AT + 1 + bytes[SEGMENT_COUNT_AT] : 0;
  if (!isOgg || !startsWith(packet, '\x01vorbis')) {
    const format = LOOKALIKES.find(([signature]) => startsWith(packet, signature))?.[1];
    return undecodable(`The file is ${format ?? 'not Ogg Vorbis'}. ${CONVERT}`);
  }
  const channels = channelsOf(bytes);
  if (!channels) return undecodable('The file is cut off in its header. Export it again.');
  return channels > 2 ? undecodable(`The file has ${channels} channels. Export it as mono or stereo.`) : undefined;
}
