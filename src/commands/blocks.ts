import type { StatePattern } from '../core/blocks/state-names.ts';
import { blockPosition, blockState, type Position } from './arguments.ts';
import { argument, type Branch, end, word } from './tree.ts';

export type FillMode = 'replace' | 'keep' | 'destroy' | 'strict' | 'hollow' | 'outline';

export interface SetBlock {
  readonly kind: 'setblock';
  readonly position: Position;
  readonly block: StatePattern;
  readonly mode: FillMode;
}

export interface Fill {
  readonly kind: 'fill';
  readonly from: Position;
  readonly to: Position;
  readonly block: StatePattern;
  readonly mode: FillMode;
  /** Only blocks that match this are replaced. */
  readonly filter?: StatePattern;
}

function withModes<Command extends SetBlock | Fill>(command: Command, ...modes: FillMode[]): Branch<Command>[] {
  return [end(command), ...modes.map((mode) => word(mode, () => [end({ ...command, mode })]))];
}

export const setblock = (): Branch<SetBlock>[] => [
  argument('pos', blockPosition, (position) => [
    argument('block', blockState, (block) =>
      withModes<SetBlock>(
        { kind: 'setblock', position, block, mode: 'replace' },
        'replace',
        'keep',
        'destroy',
        'strict',
      ),
    ),
  ]),
];

function fillOptions(command: Fill): Branch<Fill>[] {
  const modes: FillMode[] = ['destroy', 'hollow', 'outline', 'strict'];
  return [
    ...withModes(command, 'keep', ...modes),
    word('replace', () => [
      end(command),
      argument('filter', blockState, (filter) => withModes<Fill>({ ...command, filter }, ...modes)),
    ]),
  ];
}

export const fill = (): Branch<Fill>[] => [
  argument('from', blockPosition, (from) => [
    argument('to', blockPosition, (to) => [
      argument('block', blockState, (block) => fillOptions({ kind: 'fill', from, to, block, mode: 'replace' })),
    ]),
  ]),
];
