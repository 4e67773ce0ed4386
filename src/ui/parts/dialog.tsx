import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocusIn } from './keep-focus.ts';

interface DialogProps {
  readonly class: string;
  readonly label: string;
  readonly children: ComponentChildren;
  /** These two are false for a window that stays open while the user is busy with something else. */
  readonly hasKeys?: boolean;
  readonly takesEscape?: boolean;
  onFocusIn?(): void;
  onClose(): void;
}

/**
 * A window that takes the focus (on its `data-autofocus` element, if it has one), keeps it, and closes on Esc. It is no
 * native modal, because that would lie above the toasts and the loading overlay.
 */
export function Dialog(props: DialogProps): JSX.Element {
  const { class: name, label, children, hasKeys = true, onFocusIn } = props;
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // On the document, because the focus may be on a toast or a banner.
    const onKeyDown = (event: KeyboardEvent): void => {
      const { takesEscape = true, onClose } = latest.current;
      if (event.key !== 'Escape' || event.repeat || event.defaultPrevented) return;
      if (!takesEscape || element.current?.closest('[inert]')) return;
      // One press closes one window.
      event.preventDefault();
      onClose();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
  useLayoutEffect(() => {
    const dialog = element.current as HTMLDivElement;
    const focused = dialog.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
    if (!hasKeys) return focused?.blur();
    if (!focused) (dialog.querySelector<HTMLElement>('[data-autofocus]') ?? dialog).focus();
    return keepFocusIn(dialog);
  }, [hasKeys]);

  return (
    <div ref={element} class={`window ${name}`} role="dialog" aria-label={label} tabIndex={-1} onFocusIn={onFocusIn}>
      {children}
    </div>
  );
}
