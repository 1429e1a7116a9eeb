/** Every name that Eddy uses in Redis. The braces put all keys of a shard in one cluster slot. */
export class Keys {
  /** The channel on which each commit announces its shard. */
  readonly commits: string;

  constructor(private readonly namespace: string) {
    this.commits = `${namespace}:commits`;
  }

  /** A hash of `owner`, which changes at each acquire, and `token`, which also changes at each commit. */
  lease(shard: string): string {
    return `${this.namespace}:{${shard}}:lease`;
  }

  /** A hash of the table's fields. */
  table(shard: string, table: string): string {
    return `${this.namespace}:{${shard}}:table:${table}`;
  }

  value(name: string): string {
    return `${this.namespace}:value:${name}`;
  }
}
