/** As much of an Ogg Vorbis file as a reload looks at. */
export function oggHeader(channels = 1): Uint8Array {
  return Buffer.from(`OggS${'\0'.repeat(22)}\x01\x1e\x01vorbis\0\0\0\0${String.fromCharCode(channels)}`, 'latin1');
}
