import type { InputHTMLAttributes, JSX } from 'preact';

interface SearchFieldProps extends Pick<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onKeyDown'> {
  readonly label: string;
  onSearch(text: string): void;
}

export function SearchField({ label, onSearch, ...rest }: SearchFieldProps): JSX.Element {
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => onSearch(currentTarget.value);
  return <input type="search" aria-label={label} placeholder={label} onInput={onInput} {...rest} />;
}

/** A test for text that holds every word of the search, in any order and case. */
export function matchesSearch(search: string): (text: string) => boolean {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
