import { ContentError, describeLocation } from '../../core/problem.ts';
import type { SourceLine } from '../../formats/glsl/source.ts';
import { isFromBase } from '../base-pack.ts';
import { errorAt } from './includes.ts';
import type { ProgramSource, StageSource } from './programs.ts';

const isOverride = ({ file }: SourceLine): boolean => !isFromBase(file);

/** Turns a compiler's log into an error at the file and line that the first complaint came from. */
export function compileError(source: StageSource, log: string): ContentError {
  const [, lineNumber, complaint = firstLineOf(log)] = /^ERROR: -?\d+:(-?\d+): (.*)/m.exec(log) ?? [];
  const at = source[Math.min(Number(lineNumber), source.length) - 1];
  const message = `The shader does not compile: ${complaint.trim()}`;
  if (!at) return errorInProgram(source, 'shader/compile', message);
  if (isOverride(at) || !source.some(isOverride)) return errorAt(at, 'shader/compile', message);
  // Our own line broke because a pack replaced something that it relies on.
  const where = describeLocation({ ...at.file, line: at.line });
  return errorInProgram(source, 'shader/compile', `${message} (at ${where}, which is compiled with this file)`);
}

export function linkError({ vertex, fragment }: ProgramSource, log: string): ContentError {
  const message = `The vertex and fragment shaders do not link: ${firstLineOf(log)}`;
  return errorInProgram([...fragment, ...vertex], 'shader/link', message);
}

/** For a fault with no line of its own: blames a pack's file before ours, at the declaration that the message names. */
export function errorInProgram(lines: StageSource, code: string, message: string): ContentError {
  const suspects = lines.some(isOverride) ? lines.filter(isOverride) : lines;
  const words = new Set(message.match(/\w+/g));
  const named = suspects.find(({ text }) => words.has(/\b(?:in|out|uniform)\s.*?(\w+)\s*[;[]/.exec(text)?.[1] ?? ''));
  return named ? errorAt(named, code, message) : new ContentError(suspects[0].file, { code, message });
}

function firstLineOf(log: string): string {
  return log.replaceAll('\0', '').trim().split('\n')[0] || 'the driver gives no reason';
}
