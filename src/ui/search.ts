/** A test for text that holds every word of the search, in any order and case. */
export function matchesSearch(search: string): (text: string) => boolean {
  const words = search.toLowerCase().match(/\S+/g) ?? [];
  return (text) => words.every((word) => text.toLowerCase().includes(word));
}
