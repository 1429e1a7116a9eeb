import type { History, Item } from "@eddy/contracts";
import { type ReactNode, useState } from "react";
import { useRead } from "../api.ts";
import { Card } from "../ui/card.tsx";
import { Export } from "../ui/export.tsx";
import { Pager } from "../ui/pager.tsx";
import { Badge, ItemLink, Time, type Tone } from "../ui/small.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

const PAGE = 10;
const TONES = new Map<string, Tone>([
  ["purchase", "good"],
  ["like", "good"],
  ["cart", "accent"],
  ["rating", "accent"],
  ["dislike", "bad"],
  ["refund", "bad"],
]);

/** The id stands in until the title has come, and for an item that is deleted. */
function NamedItem({ itemId }: { itemId: string }): ReactNode {
  return <ItemLink itemId={itemId} title={useRead<Item>("items", { itemId }).data?.title} />;
}

export function UserHistory({ userId }: { userId: string }): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const history = useRead<History>("history", { userId, n: PAGE, cursor: cursors.at(-1) }, { keep: true });
  const rows = history.data?.events.map(({ userId, itemId, type, value, revenue, timestamp, id }) => {
    return { userId, itemId, type, value, revenue, timestamp, id };
  });
  return (
    <Card title="History">
      <Loaded query={history}>
        {({ events }) =>
          events.length === 0 ? (
            <Empty title="No events">Nothing is stored for this id, so its lists are those of a new user.</Empty>
          ) : (
            <ol className="rows">
              {events.map(({ itemId, type, value, timestamp }, place) => (
                // biome-ignore lint/suspicious/noArrayIndexKey: two events may be alike in every field
                <li key={place}>
                  <div>
                    <NamedItem itemId={itemId} />
                    <p className="note">
                      <Time of={timestamp} />
                    </p>
                  </div>
                  <Badge tone={TONES.get(type)}>
                    {type} {value != null && type !== "rating" ? `×${value}` : value}
                  </Badge>
                </li>
              ))}
            </ol>
          )
        }
      </Loaded>
      <footer>
        <Export name="history" rows={rows} />
        <Pager cursors={cursors} page={history} onTurn={setCursors} />
      </footer>
    </Card>
  );
}
