import { LIMITS } from '../../core/limits.ts';
import { type Fault, FaultError } from '../../core/problem.ts';
import { quoted } from '../json/parse.ts';

/** Bytes that are not what they should be. The message is a clause, for whoever knows the file to finish. */
export class Damage extends Error {}

/** The clause of a `Damage` or of the NBT reader's fault. Any other error is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof Damage) return error.message;
  if (!(error instanceof FaultError && error.code === 'nbt/invalid')) throw error;
  return error.cause as string;
}

export function ignoreDamage(error: unknown): undefined {
  causeOf(error);
}

export function damagedFile(what: string, cause: string): FaultError {
  return new FaultError('build/damaged', `${what} cannot be read: ${cause}. Save it again, or get a new copy.`);
}

export function tooOld(what: string, mend: string): FaultError {
  const message = `This is ${what} from before Minecraft 1.13, whose blocks are numbers and not names. ${mend}`;
  return new FaultError('build/too-old', message);
}

export function bedrock(what: string): FaultError {
  const message = `This is a Bedrock Edition ${what}, and only Java Edition's can be opened. Convert it to Java first.`;
  return new FaultError('build/bedrock', message);
}

export function tooLarge(what: string, limit: string): FaultError {
  return new FaultError('build/too-large', `${what} past the limit of ${limit}. Save a smaller part of it.`);
}

export function partOfWorld(part: string): FaultError {
  return new FaultError(
    'build/part-of-world',
    `This is only ${part} of a world. Open the whole folder that holds its level.dat.`,
  );
}

export function notABuild(): FaultError {
  const message = 'This is no build: neither a structure, a Sponge or Litematica schematic, nor a world.';
  return new FaultError('build/unknown', message);
}

export function severalBuilds(shown: string, count: number): Fault[] {
  if (count === 1) return [];
  const message = `This holds ${count} builds, and ${quoted(shown)} is shown. Open each of the others by itself.`;
  return [{ severity: 'warning', code: 'build/several', message }];
}

export const mebibytes = (bytes: number): string => `${bytes / 2 ** 20} MiB`;

/** Throws unless a single file of this size may be opened. */
export function checkExtent(cells: number, height: number): void {
  const count = (number: number): string => number.toLocaleString('en');
  if (cells > LIMITS.buildCells) throw tooLarge(`The build has ${count(cells)} cells,`, count(LIMITS.buildCells));
  if (height > LIMITS.buildHeight) {
    throw tooLarge(`The build is ${count(height)} blocks high,`, count(LIMITS.buildHeight));
  }
}
