import type { UiScreen } from '../extension.ts';
import { lazy } from '../parts/lazy.tsx';
import type { CraftingLink } from './crafting-window.tsx';

const CraftingWindow = lazy(async () => (await import('./crafting-window.tsx')).CraftingWindow);

export function craftingScreen(link: CraftingLink): UiScreen {
  return {
    name: 'crafting',
    label: 'restitch.crafting',
    icon: { path: 'M2 2h12v12H2zM2 6h12M2 10h12M6 2v12M10 2v12' },
    kind: 'window',
    inToolbar: false,
    key: 'craft',
    Body: () => <CraftingWindow link={link} />,
  };
}
