import { createReadStream } from 'node:fs';

const NEWLINE = 0x0a;
const READ_BYTES = 1024 * 1024;

/** The lines of a file, each with its line break, and so without a last one that has none. Holds one at a time. */
export async function* completeLines(path: string): AsyncGenerator<Buffer> {
  const begun: Buffer[] = [];
  for await (const bytes of createReadStream(path, { highWaterMark: READ_BYTES }) as AsyncIterable<Buffer>) {
    let start = 0;
    for (let end = bytes.indexOf(NEWLINE); end >= 0; end = bytes.indexOf(NEWLINE, start)) {
      yield Buffer.concat([...begun.splice(0), bytes.subarray(start, end + 1)]);
      start = end + 1;
    }
    begun.push(bytes.subarray(start));
  }
}
