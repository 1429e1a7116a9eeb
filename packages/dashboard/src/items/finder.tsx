import type { ItemSearch } from "@eddy/contracts";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useRead } from "../api.ts";
import { counted } from "../format.ts";
import { hrefOf } from "../route.ts";
import { Card } from "../ui/card.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

/** A search reads the whole catalogue, so it waits for a pause in the typing. */
const PAUSE_MS = 200;

export function ItemFinder({ chosen }: { chosen: string | undefined }): ReactNode {
  const [typed, setTyped] = useState("");
  const [q, setQ] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setQ(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const search = useRead<ItemSearch>("admin/items", { q }, { keep: true });
  // With no result, as under a key that may not search, the text is taken for an id.
  const openFirst = (): void =>
    location.assign(hrefOf("items", (q === typed && search.data?.items[0]?.itemId) || typed));
  return (
    <Card title="Find an item">
      <search>
        <form className="finder" action={openFirst}>
          <Search />
          <input
            type="search"
            aria-label="Id or title"
            placeholder="Id or title"
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </form>
      </search>
      <Loaded query={search}>
        {({ items, complete }) => (
          <>
            {items.length === 0 && <Empty title={q ? "No item matches" : "No items yet"} />}
            {!complete && <p className="note">Only part of the catalogue was searched. An exact id is always found.</p>}
            <ul className="results">
              {items.map(({ itemId, title, users }) => (
                <li key={itemId}>
                  <a href={hrefOf("items", itemId)} aria-current={itemId === chosen} title={itemId}>
                    <bdi className="name">{title?.trim() || itemId}</bdi>
                    <span className="note">{counted(users, "user")}</span>
                  </a>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Card>
  );
}
