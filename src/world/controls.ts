/** The movement keys that are held. `forward` and `right` run from -1 to 1. */
export interface Movement {
  readonly forward: number;
  readonly right: number;
  readonly jump: boolean;
  readonly sneak: boolean;
  readonly sprint: boolean;
}

/** What keys and mouse do to the player, whichever keys those are. */
export interface PlayerControls {
  /** Called whenever the held keys change. */
  move(movement: Movement): void;
  /** In degrees: positive turns right, and down. */
  look(yaw: number, pitch: number): void;
  toggleFlying(): void;
  /** Acts at once on a press, and repeats while held. */
  setBreaking(held: boolean): void;
  setPlacing(held: boolean): void;
  /** Takes the block under the crosshair in hand. */
  pick(): void;
}
