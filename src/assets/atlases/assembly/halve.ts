import { alphaAt } from './texel';

declare function power(base: f64, exponent: f64): f64;

/** The sRGB curve, with linear light in 10 bits. */
const TO_LINEAR = memory.data(2 * 256, 2);
const TO_STORED = memory.data(1024);
for (let stored = 0; stored < 256; stored++) {
  const value = f64(stored) / 255;
  const linear = value < 0.04045 ? value / 12.92 : power((value + 0.055) / 1.055, 2.4);
  store<u16>(TO_LINEAR + 2 * stored, u32(1023 * linear + 0.5));
}
for (let linear = 0; linear < 1024; linear++) {
  const value = f64(linear) / 1023;
  const stored = value < 0.0031308 ? value * 12.92 : 1.055 * power(value, 1 / 2.4) - 0.055;
  store<u8>(TO_STORED + linear, u32(255 * stored + 0.5));
}

/** Writes the next level right after this one, which runs from `start` to `end`. */
export function halve(start: usize, end: usize, rowBytes: usize): void {
  for (let row = start, to = end; row < end; row += 2 * rowBytes) {
    for (let top = row, bottom = row + rowBytes; top < row + rowBytes; top += 8, bottom += 8, to += 4) {
      store<u8>(to, inline.always(meanAt(top, bottom)));
      store<u8>(to, inline.always(meanAt(top + 1, bottom + 1)), 1);
      store<u8>(to, inline.always(meanAt(top + 2, bottom + 2)), 2);
      store<u8>(to, (alphaAt(top) + alphaAt(top + 4) + alphaAt(bottom) + alphaAt(bottom + 4)) >> 2, 3);
    }
  }
}

/** Clear texels count as black, and alpha is averaged as a colour is. */
export function halveDark(start: usize, end: usize, rowBytes: usize): void {
  for (let row = start, to = end; row < end; row += 2 * rowBytes) {
    for (let first = row; first < row + rowBytes; first += 8) {
      for (let channel = 0; channel < 4; channel++) {
        let sum: u32 = 0;
        for (let corner = 0; corner < 4; corner++) {
          const texel = first + 4 * (corner & 1) + rowBytes * (corner >> 1);
          if (alphaAt(texel) !== 0) sum += linearAt(texel + channel);
        }
        store<u8>(to++, meanOf(sum));
      }
    }
  }
}

function meanAt(top: usize, bottom: usize): u32 {
  return meanOf(linearAt(top) + linearAt(top + 4) + linearAt(bottom) + linearAt(bottom + 4));
}

function linearAt(sample: usize): u32 {
  return load<u16>(TO_LINEAR + 2 * i32.load8_u(sample));
}

function meanOf(sumOfFour: u32): u32 {
  return load<u8>(TO_STORED + (sumOfFour >> 2));
}
