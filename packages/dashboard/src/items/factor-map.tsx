import type { FactorMap } from "@eddy/contracts";
import { dot, type PlotOptions, pointer, tip } from "@observablehq/plot";
import { type ReactNode, useCallback, useMemo } from "react";
import { useRead } from "../api.ts";
import { counted, percent } from "../format.ts";
import { hrefOf } from "../route.ts";
import { Card } from "../ui/card.tsx";
import { Chart, type Distance, Legend, SERIES_COLOURS } from "../ui/chart.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

type Point = FactorMap["items"][number];

/** How many pixels the pointer may miss a dot by. */
const REACH = 20;
const OTHER = "var(--series-other)";

/** The largest categories get a colour each. */
function coloursOf(items: readonly Point[]): Map<string, string> {
  const sizes = new Map<string, number>();
  for (const { category } of items) if (category !== undefined) sizes.set(category, (sizes.get(category) ?? 0) + 1);
  const largest = [...sizes].sort((a, b) => b[1] - a[1]).slice(0, SERIES_COLOURS.length);
  const names = largest.map(([name]) => name).sort();
  return new Map(names.map((name, k) => [name, SERIES_COLOURS[k]]));
}

function Scatter({ items, explained, chosen }: FactorMap & { chosen: string | undefined }): ReactNode {
  const colours = useMemo(() => coloursOf(items), [items]);
  const options = useCallback(
    (width: number): PlotOptions => {
      const place = { x: "x", y: "y" };
      const fill = ({ category }: Point): string => colours.get(category as string) ?? OTHER;
      const title = ({ title, itemId, users }: Point): string => `${title || itemId}\n${counted(users, "user")}`;
      return {
        height: Math.min(width * 1.1, 520),
        margin: 16,
        axis: null,
        color: { type: "identity" },
        r: { range: [1.5, width < 500 ? 6 : 8] },
        marks: [
          dot(items, { ...place, r: "users", fill, fillOpacity: 0.75, stroke: "var(--surface)", strokeWidth: 0.5 }),
          dot(items, {
            ...place,
            filter: ({ itemId }: Point) => itemId === chosen,
            r: 12,
            stroke: "var(--ink)",
            strokeWidth: 2.5,
          }),
          tip(items, pointer({ ...place, title, maxRadius: REACH })),
        ],
      };
    },
    [items, colours, chosen],
  );
  const open = useCallback(
    (distanceTo: Distance): void => {
      const nearest = items.reduce((best, point) => (distanceTo(point) < distanceTo(best) ? point : best));
      if (distanceTo(nearest) <= REACH) location.assign(hrefOf("items", nearest.itemId));
    },
    [items],
  );
  const others = colours.size > 0 && items.some(({ category }) => !colours.has(category as string));
  return (
    <>
      <Legend entries={[...colours, ...(others ? [["other", OTHER] as const] : [])]} />
      <Chart label={`A map of ${counted(items.length, "item")}`} options={options} onPick={open} />
      <p className="note">
        The {counted(items.length, "most popular item")}, sized by users. These two axes hold {percent(explained)} of
        what sets them apart.{" "}
        {chosen !== undefined && !items.some(({ itemId }) => itemId === chosen) && "The chosen item is not among them."}
      </p>
    </>
  );
}

export function FactorMapCard({ chosen }: { chosen: string | undefined }): ReactNode {
  return (
    <Card title="Map of the factor space" note="Items that the same people choose lie together.">
      <Loaded query={useRead<FactorMap>("admin/factor-map")}>
        {(map) =>
          map.items.length < 3 ? (
            <Empty title="Nothing to map yet">The map needs at least three items that have events.</Empty>
          ) : (
            <Scatter {...map} chosen={chosen} />
          )
        }
      </Loaded>
    </Card>
  );
}
