import type { ComponentType } from 'preact';
import type { StringKey } from './notifier.ts';
import type { KeyAction } from './options.ts';
import type { IconName } from './parts/icon.tsx';

export interface ScreenProps {
  close(): void;
}

export interface UiScreen {
  /** Shown while the shell's `screen` has this value. */
  readonly name: string;
  readonly label: StringKey;
  readonly icon: IconName;
  /** A panel is a tab of the workbench. A window stands alone, and its body renders its own `Dialog`. */
  readonly kind: 'panel' | 'window';
  readonly inToolbar: boolean;
  readonly key?: KeyAction;
  readonly Body: ComponentType<ScreenProps>;
  /** Follows the label. */
  readonly Badge?: ComponentType;
}

/** What a feature adds to the page. Its components may use the hooks of context.ts. */
export interface UiExtension {
  /** Always mounted, between the world and the HUD. */
  readonly Layer?: ComponentType;
  /** Always mounted, under the banners of a failed reload. */
  readonly Banner?: ComponentType;
  readonly screens?: readonly UiScreen[];
}
