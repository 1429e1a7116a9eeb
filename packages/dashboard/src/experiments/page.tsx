import type { Experiment } from "@eddy/contracts";
import type { ReactNode } from "react";
import { useRead } from "../api.ts";
import { hrefOf, useRoute } from "../route.ts";
import { Empty, Loaded } from "../ui/states.tsx";
import { Report } from "./report.tsx";

function Experiments({ experiments }: { experiments: readonly Experiment[] }): ReactNode {
  const { id } = useRoute();
  const sorted = experiments.toSorted(
    (a, b) => Number(a.stopped) - Number(b.stopped) || b.startedAt.localeCompare(a.startedAt),
  );
  const chosen = sorted.find(({ name }) => name === id) ?? sorted[0];
  if (!chosen) {
    return (
      <div className="card">
        <Empty title="No experiments yet">
          Start one with <code>PUT /v1/experiments</code>, to compare models, scenarios or your present recommender.
        </Empty>
      </div>
    );
  }
  return (
    <>
      {sorted.length > 1 && (
        <nav className="chips" aria-label="Experiments">
          {sorted.map(({ name, stopped }) => (
            <a key={name} href={hrefOf("experiments", name)} aria-current={name === chosen.name}>
              {name} {stopped && "(stopped)"}
            </a>
          ))}
        </nav>
      )}
      <Report name={chosen.name} />
    </>
  );
}

export function ExperimentsPage(): ReactNode {
  const query = useRead<{ experiments: Experiment[] }>("experiments", {}, { everyMs: 10_000 });
  return <Loaded query={query}>{({ experiments }) => <Experiments experiments={experiments} />}</Loaded>;
}
