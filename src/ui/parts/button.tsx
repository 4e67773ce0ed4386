import type { ButtonHTMLAttributes, JSX } from 'preact';
import { Icon, type IconName } from './icon.tsx';

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly look?: 'primary' | 'quiet' | 'danger';
  readonly icon?: IconName;
}

export function Button({ look, icon, children, ...rest }: ButtonProps): JSX.Element {
  return (
    <button type="button" class="button" data-look={look} {...rest}>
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
  onClick(): void;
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
