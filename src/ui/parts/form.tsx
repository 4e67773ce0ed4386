import type { ComponentChildren, JSX } from 'preact';
import { useOneAtATime } from './use-one-at-a-time.ts';

interface FormProps {
  readonly class: string;
  readonly 'aria-label'?: string;
  readonly children: ComponentChildren;
  onSend(fields: FormData): Promise<unknown>;
}

/** A form that is not sent again until the last sending has ended. */
export function Form({ onSend, ...rest }: FormProps): JSX.Element {
  const [run, busy] = useOneAtATime();
  return (
    <form
      {...rest}
      aria-busy={busy}
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onSend(new FormData(event.currentTarget)));
      }}
    />
  );
}
