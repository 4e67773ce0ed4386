import type { JSX, TargetedEvent } from 'preact';
import type { Control, ScreenState } from '../../assets/gui/screens/screen.ts';
import { plainText } from '../../core/text/runs.ts';
import { useStrings } from '../context.ts';
import { cssLength, type PageSurface } from '../hud/gui/surface.ts';

export interface Press {
  readonly button: number;
  readonly shiftKey: boolean;
}

interface ControlViewProps {
  readonly control: Control;
  readonly surface: PageSurface;
  readonly state: ScreenState;
  onState(change: ScreenState): void;
  onPress(press: Press): void;
}

/** An unseen element over a control, which takes the mouse and the keys and speaks for it. */
export function ControlView({ control, surface, state, onState, onPress }: ControlViewProps): JSX.Element {
  const { id, label, place, disabled, selected, field, range } = control;
  const [left, top, width, height] = place.map((units) => cssLength(units, surface));
  const style = { left, top, width, height };
  const common = { style, disabled, 'data-control': id, 'aria-label': plainText(label, useStrings()) };
  if (field !== undefined) {
    const onInput = (event: TargetedEvent<HTMLInputElement>): void => onState({ [field]: event.currentTarget.value });
    const typed = { ...common, autocomplete: 'off', value: String(state[field] ?? control.value ?? ''), onInput };
    return field === 'search' ? <input {...typed} type="search" /> : <input {...typed} type="text" />;
  }
  if (range) {
    const { key, most, vertical } = range;
    const onInput = (event: TargetedEvent<HTMLInputElement>): void =>
      onState({ [key]: event.currentTarget.valueAsNumber });
    const value = Number(state[key] ?? control.value ?? 0);
    return <input {...common} type="range" data-vertical={vertical} max={most} value={value} onInput={onInput} />;
  }
  // The game acts as a button goes down. A click that no pointer made comes from the keys.
  return (
    <button
      {...common}
      type="button"
      data-repeats
      aria-pressed={selected}
      onMouseDown={(event) => {
        // A field that the press brings up keeps the focus.
        if (control.action) event.preventDefault();
        onPress(event);
      }}
      onClick={(event) => event.detail === 0 && onPress(event)}
    />
  );
}
