import { type Id, idOfFile } from './identifier.ts';

export type Severity = 'fatal' | 'error' | 'warning' | 'info';

/** What is wrong, as told by code that sees only a file's bytes. */
export interface Fault {
  readonly severity: Severity;
  /** Stable: 'model/missing-texture'. */
  readonly code: string;
  /** Counted from 1. */
  readonly line?: number;
  /** The cause, the mend, and what the game would do if that differs. */
  readonly message: string;
  /** What the file names, and no pack has. */
  readonly missing?: Missing;
  /** The id that was most likely meant in its place. */
  readonly suggestion?: Id;
}

export interface Missing {
  readonly id: Id;
  /** Where its file would lie, if it is one: 'textures' and '.png'. */
  readonly directory?: string;
  readonly extension?: string;
}

export interface FileLocation {
  readonly pack: string;
  /** Inside the pack; empty when the pack as a whole is meant. */
  readonly path: string;
}

export interface Problem extends Fault, FileLocation {}

export function problemAt({ pack, path }: FileLocation, { severity, code, line, message, missing }: Fault): Problem {
  return { severity, code, pack, path, ...(line !== undefined && { line }), message, ...(missing && { missing }) };
}

/** The code for a bad file that nothing was seen to load. */
export const UNREADABLE = 'file/unreadable';

/** Drops repeats, and what is `UNREADABLE` where something did load the file and told more. */
export function withoutRepeats(problems: readonly Problem[]): Problem[] {
  const isOfLoading = ({ severity, code }: Problem): boolean =>
    code !== UNREADABLE && (severity === 'fatal' || severity === 'error' || /^(json|image)\//.test(code));
  const told = new Set(problems.filter(isOfLoading).map(({ pack, path }) => `${pack}\n${path}`));
  const kept = problems.filter(({ code, pack, path }) => code !== UNREADABLE || !told.has(`${pack}\n${path}`));
  return [...new Map(kept.map((problem) => [`${problem.severity} ${describeProblem(problem)}`, problem])).values()];
}

/** By the id of the file, such as 'minecraft:textures/block/stone.png'. */
export function missingFile(file: Id, directory: string, extension: string): Missing {
  return { id: idOfFile(file, directory, extension), directory, extension };
}

/** 'file/a.zip: assets/minecraft/models/block/stone.json:3' */
export function describeLocation({ pack, path, line }: FileLocation & { readonly line?: number }): string {
  if (path === '') return pack;
  return line === undefined ? `${pack}: ${path}` : `${pack}: ${path}:${line}`;
}

export function describeProblem(problem: Problem): string {
  return `${describeLocation(problem)}: ${problem.message}`;
}

/** Thrown by a parser at bad input. Its caller knows the pack and path, and decides how severe that is. */
export class FaultError extends Error {
  readonly code: string;
  readonly line: number | undefined;

  constructor(code: string, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }

  toFault(severity: Severity = 'error'): Fault {
    return { severity, code: this.code, line: this.line, message: this.message };
  }
}

/** Fails a reload because of what a pack holds, which leads to a rollback. */
export class ContentError extends Error {
  readonly problem: Problem;

  constructor(location: FileLocation, fault: Omit<Fault, 'severity'>) {
    super(fault.message);
    this.problem = problemAt(location, { ...fault, severity: 'fatal' });
  }
}

/** Fails a reload because of I/O, a permission, a dead worker or a lost context: retried, and never rolled back. */
export class SurroundingsError extends Error {
  /** The pack that is out of reach, if one is. */
  readonly pack: string | undefined;

  constructor(message: string, options: { pack?: string; cause?: unknown } = {}) {
    super(message, { cause: options.cause });
    this.pack = options.pack;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
