import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';
import { useOneAtATime } from './use-one-at-a-time.ts';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly look?: 'primary' | 'quiet' | 'danger';
  readonly icon?: IconName;
}

/** If `onClick` returns a promise, the button takes no press until that has settled, and shows its failure. */
export function Button({ look, icon, children, onClick, ...rest }: ButtonProps): JSX.Element {
  const [run, busy] = useOneAtATime();
  return (
    <button
      type="button"
      class="button"
      data-look={look}
      {...rest}
      {...(busy && { 'aria-busy': true, 'aria-disabled': true })}
      onClick={(event) => run(() => onClick?.(event))}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface IconButtonProps {
  readonly icon: IconName;
  readonly label: string;
  /** Unlike a disabled button, an idle one keeps the focus. */
  readonly idle?: boolean;
  onClick(): unknown;
}

export function IconButton({ icon, label, idle, onClick }: IconButtonProps): JSX.Element {
  return (
    <Button
      class="button square"
      look="quiet"
      icon={icon}
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    />
  );
}
