import type { Item } from "@eddy/contracts";
import { type ReactNode, useState } from "react";
import { useRead, useSession } from "../api.ts";
import { useRoute } from "../route.ts";
import { Card } from "../ui/card.tsx";
import { RankedList } from "../ui/ranked-list.tsx";
import { Badge, Facts } from "../ui/small.tsx";
import { Empty, Loaded, statusOf } from "../ui/states.tsx";
import { FactorMapCard } from "./factor-map.tsx";
import { ItemFinder } from "./finder.tsx";

function ItemRecord({ itemId }: { itemId: string }): ReactNode {
  const item = useRead<Item>("items", { itemId });
  return (
    <Card
      className="record"
      title={<bdi className="name">{item.data?.title?.trim() || itemId}</bdi>}
      actions={item.data?.available === false && <Badge tone="bad">unavailable</Badge>}
    >
      {statusOf(item.error) === 404 ? (
        <Empty title="No such item">It has never been sent, or it was deleted.</Empty>
      ) : (
        <Loaded query={item}>
          {({ categories, tags, groupId, attributes }) => (
            <Facts
              of={[
                ...Object.entries({ id: itemId, categories, tags, group: groupId }),
                ...Object.entries(attributes ?? {}),
              ]}
            />
          )}
        </Loaded>
      )}
    </Card>
  );
}

export function ItemsPage(): ReactNode {
  const { id: itemId } = useRoute();
  const [model, setModel] = useState(useSession().about.defaultModel);
  return (
    <div className="grid explorer">
      <ItemFinder chosen={itemId} />
      <div className="grid">
        {itemId !== undefined && <ItemRecord itemId={itemId} />}
        <div className={itemId === undefined ? "grid" : "grid beside"}>
          <FactorMapCard chosen={itemId} />
          {itemId !== undefined && (
            <RankedList title="Neighbours" route="similar-items" about={{ itemId }} model={model} onModel={setModel} />
          )}
        </div>
      </div>
    </div>
  );
}
