import type { List } from "@eddy/contracts";
import type { ReactNode } from "react";
import { JUST_LOOKING, useRead, useSession } from "../api.ts";
import { decimal } from "../format.ts";
import { Card } from "./card.tsx";
import { Export } from "./export.tsx";
import { ItemLink } from "./small.tsx";
import { Alarm, Empty, Loaded } from "./states.tsx";

interface RankedListProps {
  title: string;
  route: "recommendations" | "similar-items";
  about: { userId: string } | { itemId: string };
  model: string;
  onModel(model: string): void;
}

/** One model's list, with the reason for each item. */
export function RankedList({ title, route, about, model, onModel }: RankedListProps): ReactNode {
  const { models } = useSession().about;
  const list = useRead<List>(route, { ...about, ...JUST_LOOKING, model });
  const rows = list.data?.items.map(({ itemId, title, score, reason }, place) => {
    return { ...about, model, rank: place + 1, recommended: itemId, title, score, reason: reason?.text };
  });
  const picker = (
    <select aria-label={`Model of: ${title}`} value={model} onChange={({ target }) => onModel(target.value)}>
      {models.toSorted().map((name) => (
        <option key={name}>{name}</option>
      ))}
    </select>
  );
  return (
    <Card title={title} actions={picker}>
      <Loaded query={list}>
        {({ items, degraded }) => (
          <>
            {degraded && <Alarm title="The store is out of reach.">This is the list of a new user.</Alarm>}
            {items.length === 0 && <Empty title="Nothing to list">This model has found no item to offer.</Empty>}
            <ol className={`rows ranked ${route}`}>
              {items.map((item) => (
                <li key={item.itemId}>
                  <ItemLink {...item} />
                  <span className="note number" title="Score">
                    {decimal(item.score)}
                  </span>
                  <p className="note" title={item.reason?.text}>
                    {item.reason?.text}
                  </p>
                </li>
              ))}
            </ol>
          </>
        )}
      </Loaded>
      <footer>
        <Export name={route} rows={rows} />
      </footer>
    </Card>
  );
}
