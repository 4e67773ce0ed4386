import { type Position, point, type Rotation, rotation, type Targets, targets } from './arguments.ts';
import { argument, type Branch, end, word } from './tree.ts';

export interface Teleport {
  readonly kind: 'teleport';
  readonly targets: Targets;
  readonly destination: Position | Targets;
  readonly rotation?: Rotation;
  readonly facing?: Position;
}

function destinations(moved: Targets): Branch<Teleport>[] {
  return [
    argument('location', point, (destination) => {
      const command: Teleport = { kind: 'teleport', targets: moved, destination };
      return [
        end(command),
        word('facing', () => [argument('pos', point, (facing) => [end<Teleport>({ ...command, facing })])]),
        argument('rotation', rotation, (turn) => [end<Teleport>({ ...command, rotation: turn })]),
      ];
    }),
    argument('destination', targets, (destination) => [
      end<Teleport>({ kind: 'teleport', targets: moved, destination }),
    ]),
  ];
}

/** Unlike the game's, it takes a rotation without targets too. */
export const teleport = (): Branch<Teleport>[] => [...destinations('@s'), argument('targets', targets, destinations)];
