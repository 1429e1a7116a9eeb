type Listener = (shard: string) => void;

/** The listeners behind `Store.watch`. */
export class Watchers {
  private readonly entries = new Set<{ listener: Listener }>();

  add(listener: Listener): () => void {
    const entry = { listener };
    this.entries.add(entry);
    return () => void this.entries.delete(entry);
  }

  /** Listeners run on a stack of their own, so that one which throws cannot fail a commit that has landed. */
  notify(shard: string): void {
    for (const { listener } of this.entries) queueMicrotask(() => listener(shard));
  }
}
