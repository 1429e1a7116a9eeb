import type { Mapping, ShopEvent } from "@eddy/contracts";
import type { Notice } from "@eddy/engine";
import { compileCondition, compileExpression, type Expression, type Scope } from "./expression.ts";
import type { Fields, Kind } from "./kinds.ts";

/** Gives the records of one kind that a message holds. */
export class Mapper {
  readonly #filter: Expression | undefined;
  readonly #each: Expression | undefined;
  readonly #deleted: Expression | undefined;
  readonly #key: Expression | undefined;
  readonly #types: Map<string, string | null> | undefined;
  /** Undefined when the line is a record as it stands. */
  readonly #fields: Map<string, Expression> | undefined;
  /** The fields that are the same on every line. */
  readonly #shared = new Set<string>();

  constructor(
    private readonly kind: Kind,
    { filter, each, deleted, key, types, fields }: Mapping,
    where: string,
  ) {
    if (filter) this.#filter = compileCondition(filter, `${where}.filter`);
    if (each) this.#each = compileExpression(each, `${where}.each`);
    if (deleted) this.#deleted = compileCondition(deleted, `${where}.deleted`);
    if (key) this.#key = compileExpression(key, `${where}.key`);
    if (types) this.#types = new Map(Object.entries(types));
    if (fields) this.#fields = new Map();
    for (const [name, text] of Object.entries((fields ?? {}) as Record<string, string>)) {
      this.#fields?.set(name, compileExpression(text, `${where}.fields.${name}`));
      if (!text.includes("$line")) this.#shared.add(name);
    }
  }

  /** Where `each` finds nothing at all there is one empty line, so that a wrong path is a dead letter and no silent loss. */
  async lines(scope: Scope): Promise<unknown[]> {
    // On a tracking topic most messages are of other types, and the type is the cheapest thing to look at.
    if (this.#types && this.#shared.has("type") && !this.#types.get(String(await this.#fields?.get("type")?.(scope))))
      return [];
    if (this.#filter && !(await this.#filter(scope))) return [];
    return this.#each ? [await this.#each(scope)].flat() : [scope.message];
  }

  /** `memo` holds the shared fields from one line of a message to the next. */
  async record(scope: Scope, memo: Fields): Promise<ShopEvent | Notice | undefined> {
    const read = async (name: string): Promise<unknown> => {
      if (!this.#fields) return (scope.line as Fields | undefined)?.[name];
      if (name in memo) return memo[name];
      const value = await this.#fields.get(name)?.(scope);
      if (this.#shared.has(name)) memo[name] = value;
      return value;
    };
    // The type comes first: other fields may make no sense in a message of another type.
    const type = this.#types?.get(String(await read("type")));
    if (this.#types && !type) return undefined;
    const { removal } = this.kind;
    if (removal && (await this.#deleted?.(scope))) {
      const id = await read(removal.field);
      return removal.make(id ?? (await this.#idInKey(scope.key)));
    }
    const fields: Fields = this.#fields ? {} : { ...(scope.line as Fields) };
    for (const name of this.#fields?.keys() ?? []) fields[name] = name === "type" && type ? type : await read(name);
    if (type) fields.type = type;
    if (removal && !(removal.field in fields)) {
      // Otherwise a stray `null` would replace the record with an empty one.
      if (typeof scope.line !== "object" || scope.line === null || Array.isArray(scope.line))
        throw new Error("must be a JSON object");
      fields[removal.field] = await this.#idInKey(scope.key);
    }
    return this.kind.make(fields);
  }

  async tombstone(key: string | undefined): Promise<Notice | undefined> {
    return this.kind.removal?.make(await this.#idInKey(key));
  }

  async #idInKey(key: string | undefined): Promise<unknown> {
    let json: unknown;
    try {
      json = JSON.parse(key ?? "");
    } catch {
      // The key is plain text.
    }
    if (this.#key) return this.#key({ message: json, key });
    // Taken as it stands, such a key would delete an id that nobody has, and leave the real one.
    if (typeof json === "string" || json instanceof Object)
      throw new Error('the key is JSON, so "key" must say where its id is');
    return key;
  }
}
