import { readFileSync } from 'node:fs';
import type { Folder } from './names.ts';

/** Every tag of Minecraft Java Edition 26.3, derived from the game's generated reports. A line is a tag and its values. */
const TABLE = readFileSync(new URL('game-tags.txt', import.meta.url), 'utf8');

/** Each file is one line, with no namespaces: there are too many to spell out. */
export const TAGS: Folder = Object.fromEntries(
  TABLE.trim()
    .split(/\r?\n/)
    .map((line) => line.split(' '))
    .map(([name, ...values]) => [name, `${JSON.stringify({ values })}\n`]),
);
