import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { keepFocusIn } from './keep-focus.ts';

interface DialogProps {
  readonly class: string;
  readonly label: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/**
 * A window that takes the focus (on its `data-autofocus` element, if it has one), keeps it, and closes on Esc. It is no
 * native modal, because that would lie above the toasts and the loading overlay.
 */
export function Dialog({ class: name, label, children, onClose }: DialogProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const dialog = element.current;
    (dialog?.querySelector<HTMLElement>('[data-autofocus]') ?? dialog)?.focus();
    // On the document, because the focus may be on a toast or a banner.
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key === 'Escape' && !event.repeat && !dialog?.closest('[inert]')) close.current();
    };
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, []);
  useLayoutEffect(() => (element.current ? keepFocusIn(element.current) : undefined), []);

  return (
    <div ref={element} class={`window ${name}`} role="dialog" aria-label={label} tabIndex={-1}>
      {children}
    </div>
  );
}
