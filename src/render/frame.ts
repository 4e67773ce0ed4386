export interface Camera {
  /** The eye, in blocks. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Degrees, as the game has them: 0 faces south and 90 west. */
  readonly yaw: number;
  /** Degrees: 90 looks straight down. */
  readonly pitch: number;
  /** Degrees from the top of the view to its bottom. */
  readonly fov: number;
}

/** All that a picture depends on, besides the world and the packs. The renderer reads no clock of its own. */
export interface Frame {
  readonly camera: Camera;
  /** In ticks of a 24,000-tick day: 6000 is noon and 18,000 midnight. */
  readonly dayTime: number;
  /** How many whole days have passed, which the moon and the clouds follow. */
  readonly day?: number;
  /** The game tick, which animated sprites follow. */
  readonly tick: number;
  /** In chunks. */
  readonly viewDistance: number;
  readonly eyeFluid?: 'water' | 'lava';
  /** The block whose outline is drawn. */
  readonly target?: { readonly x: number; readonly y: number; readonly z: number };
}

/** For the debug screen. */
export interface RenderStats {
  /** Sections that have a mesh. */
  readonly sections: number;
  readonly sectionsDrawn: number;
  /** Sections in view distance that wait for a mesh. */
  readonly sectionsPending: number;
  readonly quadsDrawn: number;
  readonly drawCalls: number;
  readonly meshBytes: number;
}
