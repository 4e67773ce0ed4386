import { isFromBase } from '../../assets/base-pack.ts';
import { problemAt } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { checkJsonSize } from '../../formats/json/parse.ts';
import { encodingFault } from '../../formats/utf8.ts';
import { peekFile } from '../../packs/unpack-file.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import { orFault } from '../../reload/read-json.ts';

/** The files whose text a player sees, languages aside: their listener checks those. */
const SHOWN = [
  ['font', '.json'],
  ['texts', ''],
];

const utf8 = new TextDecoder();

export async function reportEncodings(context: Pick<PrepareContext, 'table' | 'listing' | 'read'>): Promise<void> {
  for (const [directory, extension] of SHOWN) {
    await context.table({
      name: `encodings in ${directory}`,
      rows: await context.listing(directory, extension),
      async compute(rows) {
        const own = rows
          .filter(({ input }) => /\.(json|txt)$/.test(input))
          .flatMap((row) => row.stack(row.input).flatMap((file) => (isFromBase(file) ? [] : { row, file })));
        const raw = await context.read(own.map(({ file }) => file));
        await forEachSliced(own, ({ row, file }, at) => {
          const bytes = orFault(() => peekFile(raw[at], checkJsonSize));
          // A damaged file, and one in UTF-16, are for their listeners to report.
          const fault = 'fault' in bytes || bytes.includes(0) ? undefined : encodingFault(bytes, utf8.decode(bytes));
          if (fault) row.report(problemAt(file, fault));
        });
        return [];
      },
    });
  }
}
