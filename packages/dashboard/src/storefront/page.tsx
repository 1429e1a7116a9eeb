import type { Demo, List } from "@eddy/contracts";
import { RotateCcw } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { useRead } from "../api.ts";
import { duration } from "../format.ts";
import { hrefOf } from "../route.ts";
import { Card } from "../ui/card.tsx";
import { Alarm, describeFailure, Loaded } from "../ui/states.tsx";
import { Picture } from "./picture.tsx";
import { type Product, ProductCard } from "./product.tsx";
import { SHELF, useVisit, type Visit } from "./visit.ts";

function Aisles({ categories, onClick }: Demo & { onClick(product: Product): void }): ReactNode {
  const [category, setCategory] = useState(categories[0]);
  const shelf = useRead<List>(
    "recommendations",
    { ...SHELF, explain: false, model: "popular", category, n: 4 },
    { keep: true },
  );
  return (
    <>
      <div className="chips">
        {categories.map((name) => (
          <button key={name} type="button" aria-pressed={name === category} onClick={() => setCategory(name)}>
            {name}
          </button>
        ))}
      </div>
      <Loaded query={shelf}>
        {({ items }) => (
          <ul className="shelf low">
            {items.map((product) => (
              <ProductCard key={product.itemId} product={product} onClick={onClick} />
            ))}
          </ul>
        )}
      </Loaded>
    </>
  );
}

function Trail({ userId, clicked }: Visit): ReactNode {
  return (
    <p className="trail">
      {clicked.slice(0, 4).map((product) => (
        <span key={product.itemId}>
          <Picture of={product} /> <bdi>{product.title ?? product.itemId}</bdi>
        </span>
      ))}
      {clicked.length > 0 && <a href={hrefOf("users", userId)}>Your history, and other models' lists</a>}
    </p>
  );
}

function describe({ list, change }: Visit): string {
  if (!change) return "Nothing is known of you yet. Click any product.";
  return `${change.itemIds.length} of ${list.length} changed, ${duration(change.seconds)} after your click.`;
}

export function StorefrontPage(): ReactNode {
  const { visit, click, startOver } = useVisit();
  const shelf = useRef<HTMLUListElement>(null);
  // The clicked card leaves the list, and would take the keyboard's place with it.
  const clickOnShelf = (product: Product): void => {
    shelf.current?.focus({ preventScroll: true });
    click.mutate(product);
  };
  const clickInAisle = (product: Product): void => {
    shelf.current?.scrollIntoView({ block: "nearest" });
    click.mutate(product);
  };
  return (
    <>
      <Card
        title="Picked for you"
        note={<span role="status">{visit.data && describe(visit.data)}</span>}
        actions={
          <button type="button" onClick={startOver}>
            <RotateCcw /> Start over
          </button>
        }
      >
        {click.error && <Alarm title="That click may not have counted.">{describeFailure(click.error)}</Alarm>}
        <Loaded query={visit}>
          {(stay) => (
            <>
              <ul className="shelf" ref={shelf} tabIndex={-1} aria-label="Your list" aria-busy={click.isPending}>
                {stay.list.map((product) => (
                  <ProductCard
                    key={product.itemId}
                    product={product}
                    isNew={stay.change?.itemIds.includes(product.itemId)}
                    onClick={clickOnShelf}
                  />
                ))}
              </ul>
              <Trail {...stay} />
            </>
          )}
        </Loaded>
      </Card>
      <Card title="Browse the aisles">
        <Loaded query={useRead<Demo>("demo")}>{(demo) => <Aisles {...demo} onClick={clickInAisle} />}</Loaded>
      </Card>
    </>
  );
}
