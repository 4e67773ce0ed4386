import type { Id } from '../../core/identifier.ts';
import type { FileLocation } from '../../core/problem.ts';

export interface ShaderFile extends FileLocation {
  /** 'minecraft:shaders/core/sky.fsh' */
  readonly id: Id;
  readonly text: string;
  /** Why it has no text. */
  readonly fault?: string;
}

export interface SourceLine {
  readonly text: string;
  readonly file: ShaderFile;
  /** Counted from 1. */
  readonly line: number;
}

/** The lines that hold code. Comments go, so that an `#include` inside one is not followed. */
export function codeLinesOf(file: ShaderFile): SourceLine[] {
  return file.text
    .replace(/\r\n?/g, '\n')
    .replace(/\/\/.*|\/\*[\s\S]*?\*\//g, (comment) => comment.replace(/[^\n]+/g, ' '))
    .split('\n')
    .map((text, index) => ({ text: text.trim(), file, line: index + 1 }))
    .filter(({ text }) => text !== '');
}
