import type { ComponentType, JSX } from 'preact';
import { useAwaited } from './use-awaited.ts';

/** A component whose code is fetched when it is first shown, and so is not in the first script. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  return function Lazy(props: Props): JSX.Element | null {
    const { error } = useAwaited(async () => {
      Loaded ??= await load();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return error === undefined ? null : <p class="card">{error}</p>;
  };
}
