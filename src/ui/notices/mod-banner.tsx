import type { ComponentType, JSX } from 'preact';
import { useStore } from '../context.ts';
import { lazy } from '../parts/lazy.tsx';
import type { ModSwitchProps } from './mod-switch.tsx';

const ModSwitch = lazy(async () => (await import('./mod-switch.tsx')).ModSwitch);

export function modLabel(props: ModSwitchProps): ComponentType {
  return function ModLabel(): JSX.Element | null {
    return useStore(props.kinds).length > 0 ? <ModSwitch {...props} /> : null;
  };
}
