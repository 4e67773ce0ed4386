import type { ScreenKind } from '../screens/widgets.ts';

export const CONTAINER_SCREENS: readonly ScreenKind[] = [];
