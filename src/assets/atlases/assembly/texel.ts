export const RGB: u32 = 0xffffff;

export function alphaAt(texel: usize): u32 {
  return load<u8>(texel, 3);
}
