import { createOggEncoder } from 'wasm-media-encoders';
import { SAMPLE_RATE } from './take.ts';

const encoder = await createOggEncoder();

/** Ogg Vorbis, from the samples of one channel or two. */
export function encodeOgg(...channels: [Float32Array] | [Float32Array, Float32Array]): Uint8Array {
  // The stream's serial number is random unless it is given.
  const settings = { channels: channels.length, sampleRate: SAMPLE_RATE, vbrQuality: 1, oggSerialNo: 1 };
  encoder.configure(settings);
  // The encoder reuses the memory that it returns.
  const body = Buffer.from(encoder.encode(channels));
  return Buffer.concat([body, encoder.finalize()]);
}
