const NONE: ReadonlySet<never> = new Set();

/** Sets by name, each in the order in which its members came. */
export class Groups<Member> {
  readonly #groups = new Map<string, Set<Member>>();

  get(name: string): ReadonlySet<Member> {
    return this.#groups.get(name) ?? NONE;
  }

  add(name: string, member: Member): void {
    this.#groups.set(name, (this.#groups.get(name) ?? new Set<Member>()).add(member));
  }

  delete(name: string, member: Member): void {
    const group = this.#groups.get(name);
    if (group?.delete(member) && group.size === 0) this.#groups.delete(name);
  }
}
