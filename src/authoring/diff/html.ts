/** Markup that is safe to write as it is. Only `html` makes any. */
export interface Html {
  readonly parts: readonly string[];
}

type Filling = string | number | Html | undefined | false | readonly Filling[];

/** Whatever is filled in stays text, between tags and in a quoted attribute. */
export function html(strings: TemplateStringsArray, ...fillings: Filling[]): Html {
  return { parts: strings.flatMap((markup, at) => [markup, ...partsOf(fillings[at])]) };
}

function partsOf(filling: Filling): readonly string[] {
  if (filling === undefined || filling === false) return [];
  if (typeof filling === 'object') return 'parts' in filling ? filling.parts : filling.flatMap(partsOf);
  return [String(filling).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)];
}
