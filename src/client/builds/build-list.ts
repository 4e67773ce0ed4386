import type { BuildSource } from '../../browser/build-input.ts';
import { type BuildContent, BuildStore, type StoredBuild } from '../../browser/build-store.ts';
import { checkPermission, renewPermission } from '../../browser/handle-sources.ts';
import { copyOf } from '../../browser/stored-source.ts';
import { createStore } from '../../core/store.ts';
import { listServedBuilds, type ServedBuild } from '../../formats/builds/served.ts';
import { BUILDS_META } from '../../formats/builds/served-names.ts';
import { newIdentity } from '../../library/catalog.ts';
import type { ListedBuild } from '../../ui/builds/desk.ts';

const isHandle = (content: BuildContent | undefined): content is FileSystemDirectoryHandle =>
  content !== undefined && 'kind' in content;

/** The builds that the browser keeps, and those that the command serves. */
export class BuildList {
  readonly listed = createStore<readonly ListedBuild[]>([]);
  readonly store = new BuildStore();
  #served: readonly ServedBuild[] = [];

  /** Lists what it can, and then rejects for what it cannot. */
  async refresh(): Promise<void> {
    const isServed = document.querySelector(`meta[name="${BUILDS_META}"]`) !== null;
    const lists = await Promise.allSettled([this.store.list(), isServed ? listServedBuilds(location.origin) : []]);
    const [stored, served] = lists;
    if (served.status === 'fulfilled') this.#served = served.value;
    this.listed.set([
      ...(stored.status === 'fulfilled' ? stored.value.builds : []).map((each) => ({
        ...each,
        origin: 'added' as const,
      })),
      ...this.#served.map(({ id, name, title = name, role }) => ({ id, name, title, origin: role })),
    ]);
    for (const list of lists) if (list.status === 'rejected') throw list.reason;
  }

  /** Only inside a click may it ask for a folder's permission again. */
  async sourceOf({ id, name }: ListedBuild, mayAsk: boolean): Promise<BuildSource> {
    const served = this.#served.find((each) => each.id === id);
    if (served) return { name, served };
    const content = await this.store.content(id);
    if (!content) throw new Error('The browser no longer holds it. Add it again.');
    if (isHandle(content)) await (mayAsk ? renewPermission : checkPermission)(content);
    return { name, content };
  }

  /** That of the entry which it replaces: the same folder, or a copy with its name. */
  async idFor(name: string, content: BuildContent): Promise<string> {
    try {
      for (const build of (await this.store.list()).builds.filter((each) => each.name === name)) {
        const old = await this.store.content(build.id);
        if (isHandle(old) ? isHandle(content) && (await old.isSameEntry(content)) : !isHandle(content)) return build.id;
      }
    } catch {
      // It opens all the same, and `keep` says why it is not kept.
    }
    return newIdentity();
  }

  async keep(build: StoredBuild, content: BuildContent): Promise<void> {
    void navigator.storage?.persist();
    await this.store.add(build, content instanceof File ? await copyOf(content) : content);
    await this.refresh();
  }
}
