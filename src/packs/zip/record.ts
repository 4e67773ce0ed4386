/** Where the fields of a central directory's record lie. */
export const RECORD = {
  flags: 8,
  method: 10,
  crc: 16,
  storedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  disk: 34,
  headerOffset: 42,
  name: 46,
};
export const IN_ZIP64_FIELD = 0xffffffff;
export const ZIP64_TAG = 1;
