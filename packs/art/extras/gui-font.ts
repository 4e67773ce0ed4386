import type { ExtraFiles } from '../extras.ts';
import { type Letter, letterOf } from '../font/letters.ts';
import { encodePng } from '../paint/png.ts';

/**
 * A bitmap of 16 columns. Each character lies where the game has it, so that a pack may replace the image, or cut it
 * up in a font of its own.
 */
interface Sheet {
  readonly name: string;
  readonly rowCount: number;
  /** By row. A space is a cell that we leave empty. */
  readonly rows: Readonly<Record<number, string>>;
  /** Cells are 9 by 12, not 8 by 8, with room for marks. */
  readonly tall?: boolean;
  readonly restyle?: (letter: Letter) => Letter;
}

const COLUMNS = 16;

function rowsFrom(first: number, characters: string): Record<number, string> {
  return Object.fromEntries((characters.match(/.{1,16}/g) ?? []).map((row, at) => [first + at, row]));
}

const PRINTABLE_ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, at) => 32 + at));
const ALPHABET = 'abcdefghijklmnopqrstuvwxyz';

const ASCII: Sheet = {
  name: 'ascii',
  rowCount: 16,
  rows: { ...rowsFrom(2, PRINTABLE_ASCII), 9: '            £', 10: '      ªº  ¬   «»', 15: ' ±    ÷ °    ² ¸' },
};

const ACCENTED: Sheet = {
  name: 'accented',
  rowCount: 75,
  tall: true,
  rows: {
    ...rowsFrom(0, 'ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖÙÚÛÜÝàáâãäåæçìíîïñòóôõöùúûüýÿĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚě'),
    ...rowsFrom(5, 'ĜĝḠḡĞğĠġĢģĤĥ  ĨĩĪīĬĭĮįİıĴĵĶķĹĺĻļĽľ  ŁłŃńŅņŇň  ŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝ'),
    ...rowsFrom(9, 'ŞşŠšŢţŤť  ŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽž    ȘșȚț'),
    15: '    ẀẁẂẃẄẅỲỳèéêë',
  },
};

const SYMBOLS: Sheet = {
  name: 'nonlatin_european',
  rowCount: 67,
  rows: {
    0: '¡  ·  ¿×ØÞ ðøþ',
    8: '          –—‘’“”',
    9: '„… ←↑→↓',
    10: '      ß €',
    11: ' ¹³            ™',
    14: '          ¢¤¥©®µ',
    15: '¶¼½¾  ‚† •',
    16: ' ‹›',
    17: '−',
    19: ' ✔  ❤',
    27: '         ¯',
    36: '          ¦',
    37: '     ´¨',
    38: '               §',
    56: '       ★',
  },
};

const TURNED: Sheet = {
  name: 'ascii_sga',
  rowCount: 16,
  rows: rowsFrom(4, ` ${ALPHABET.toUpperCase()}      ${ALPHABET}`),
  restyle: (letter) => letter.map(([x, y]) => [y - Math.min(...letter.map(([, top]) => top)), x + 1]),
};

const MIRRORED: Sheet = {
  name: 'asciillager',
  rowCount: 5,
  rows: rowsFrom(0, `!,-.0123456789?${ALPHABET}${ALPHABET.toUpperCase()}`),
  restyle: (letter) => letter.map(([x, y]) => [x, 7 - y]),
};

function cellsOf({ rowCount, rows }: Sheet): string[] {
  return Array.from({ length: rowCount }, (_, row) => (rows[row] ?? '').padEnd(COLUMNS).replaceAll(' ', '\0'));
}

function imageOf(sheet: Sheet): Promise<Uint8Array> {
  const [width, height, top] = sheet.tall ? [9, 12, 3] : [8, 8, 0];
  const inked = new Set<string>();
  for (const [row, cells] of cellsOf(sheet).entries()) {
    for (const { 0: character, index } of cells.matchAll(/[^\0]/g)) {
      const letter = letterOf(character);
      if (!letter) throw new Error(`The font has no drawing of "${character}".`);
      for (const [x, y] of sheet.restyle?.(letter) ?? letter)
        inked.add(`${index * width + x} ${row * height + top + y}`);
    }
  }
  return encodePng(COLUMNS * width, sheet.rowCount * height, (x, y) =>
    inked.has(`${x} ${y}`) ? [0xffffff, 255] : [0, 0],
  );
}

function bitmap(sheet: Sheet): object {
  const size = sheet.tall ? { height: 12, ascent: 10 } : { ascent: 7 };
  return { type: 'bitmap', file: `minecraft:font/${sheet.name}.png`, ...size, chars: cellsOf(sheet) };
}

function reference(name: string): object {
  return { type: 'reference', id: `minecraft:include/${name}` };
}

export async function files(): Promise<ExtraFiles> {
  const fonts = {
    default: [reference('space'), { ...reference('default'), filter: { uniform: false } }, reference('unifont')],
    uniform: [reference('space'), reference('unifont')],
    alt: [reference('space'), bitmap(TURNED)],
    illageralt: [reference('space'), bitmap(MIRRORED)],
    'include/space': [{ type: 'space', advances: { ' ': 4, '\u00a0': 4, '\u00ad': 0, '\u200c': 0 } }],
    'include/default': [SYMBOLS, ACCENTED, ASCII].map(bitmap),
    // We have no Unifont, so the same letters stand in for it.
    'include/unifont': [SYMBOLS, ACCENTED, ASCII].map(bitmap),
  };
  const images = [ASCII, ACCENTED, SYMBOLS, TURNED, MIRRORED].map(async (sheet) => [
    `assets/minecraft/textures/font/${sheet.name}.png`,
    await imageOf(sheet),
  ]);
  return Object.fromEntries([
    ...Object.entries(fonts).map(([name, providers]) => [`assets/minecraft/font/${name}.json`, { providers }]),
    ...(await Promise.all(images)),
  ]);
}
