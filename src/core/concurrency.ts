/** `Promise.all(items.map(action))`, with at most `width` actions running at once. A failure stops the rest. */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  width: number,
  action: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = new Array<Result>(items.length);
  let next = 0;
  async function work(): Promise<void> {
    while (next < items.length) {
      const at = next++;
      results[at] = await action(items[at]);
    }
  }
  try {
    await Promise.all(Array.from({ length: Math.min(width, items.length) }, work));
  } finally {
    next = items.length;
  }
  return results;
}
