import type { RankerReport } from "@eddy/contracts";
import { barX, type PlotOptions, ruleX, tickX } from "@observablehq/plot";
import type { ReactNode } from "react";
import { useRead } from "../api.ts";
import { counted, decimal } from "../format.ts";
import { Card } from "../ui/card.tsx";
import { Chart, Legend } from "../ui/chart.tsx";
import { Export } from "../ui/export.tsx";
import { Badge, Facts } from "../ui/small.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

type Feature = RankerReport["features"][number];

const [LIFTS, SINKS, AT_FIRST] = ["var(--series-1)", "var(--series-2)", "var(--ink)"];

const odds = (effect: number): string => `×${decimal(Math.exp(effect))}`;

function FeatureRow({ feature, domain }: { feature: Feature; domain: number[] }): ReactNode {
  const { name, meaning, source, effect, initialEffect } = feature;
  const options = (): PlotOptions => ({
    height: 28,
    margin: 2,
    axis: null,
    x: { domain },
    marks: [
      barX([effect], { fill: effect < 0 ? SINKS : LIFTS, insetTop: 5, insetBottom: 5, rx: 3 }),
      ruleX([0], { strokeOpacity: 0.4 }),
      tickX([initialEffect], { stroke: AT_FIRST, strokeWidth: 2, inset: 2 }),
    ],
  });
  return (
    <li>
      <div>
        <strong>{name}</strong> <Badge>{source}</Badge>
        <p className="note">{meaning}</p>
      </div>
      <Chart label={`${odds(initialEffect)} before learning`} options={options} />
      <strong className="number">{odds(effect)}</strong>
    </li>
  );
}

function Report({ users, learned, features }: RankerReport): ReactNode {
  if (users === 0) {
    return (
      <div className="card">
        <Empty title="Nothing to measure yet">
          This needs a user who has events, and items that are left to offer.
        </Empty>
      </div>
    );
  }
  const ofItems = features.filter(({ source }) => source !== "user");
  const ofUsers = features.filter(({ source }) => source === "user");
  const effects = [0, ...ofItems.flatMap(({ effect, initialEffect }) => [effect, initialEffect])];
  const domain = [Math.min(...effects), Math.max(0.01, ...effects)];
  return (
    <>
      {!learned && <p className="hint">The ranker has had no lesson yet, so it still ranks by its initial rule.</p>}
      <Card
        title="What lifts an item"
        note={`How an item's odds of being chosen change when it has one standard deviation more of a feature, and the rest is equal. Measured on the candidates of ${counted(users, "user")}.`}
        actions={<Export name="ranker" rows={features} />}
      >
        <Legend entries={Object.entries({ lifts: LIFTS, sinks: SINKS, "before learning": AT_FIRST })} />
        <ol className="rows features">
          {ofItems
            .toSorted((a, b) => Math.abs(b.effect) - Math.abs(a.effect))
            .map((feature) => (
              <FeatureRow key={feature.name} feature={feature} domain={domain} />
            ))}
        </ol>
        <p className="note">
          Features that move together share their credit, so one of them may sink an item while together they lift it.
        </p>
      </Card>
      <Card
        title="What it knows of the user"
        note="These are alike for all of a user's candidates. They lift no item, but change how much the others count."
      >
        <Facts of={ofUsers.map(({ name, meaning }) => [name, meaning])} />
      </Card>
    </>
  );
}

export function RankerPage(): ReactNode {
  return <Loaded query={useRead<RankerReport>("admin/ranker")}>{(report) => <Report {...report} />}</Loaded>;
}
