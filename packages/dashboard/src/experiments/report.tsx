import type { ExperimentReport, Variant } from "@eddy/contracts";
import type { ReactNode } from "react";
import { useRead } from "../api.ts";
import { decimal, percent, rough, whole } from "../format.ts";
import { Card } from "../ui/card.tsx";
import { Export } from "../ui/export.tsx";
import { Badge, Time } from "../ui/small.tsx";
import { Alarm, Loaded } from "../ui/states.tsx";
import { METRICS, MetricCard, type MetricName } from "./metric.tsx";

const EVERY_MS = 3000;

function servedBy({ external, model, scenario }: Variant): string {
  return external ? "your own recommender" : [model, scenario].filter(Boolean).join(", ") || "the request as it is";
}

function rowsOf({ experiment, variants, sampleRatio }: ExperimentReport): object[] {
  return variants.flatMap(({ name, users, metrics }) =>
    Object.entries(metrics).map(([metric, { value, difference }]) => ({
      experiment: experiment.name,
      variant: name,
      users,
      metric,
      value,
      difference: difference?.value,
      low: difference?.interval?.[0],
      high: difference?.interval?.[1],
      verdict: difference?.verdict,
      sampleRatioAlarm: sampleRatio.alarm,
    })),
  );
}

function Summary({ report }: { report: ExperimentReport }): ReactNode {
  const { experiment, variants, sampleRatio } = report;
  const { name, stopped, startedAt, traffic, route, scenario, alpha } = experiment;
  const chance = sampleRatio.pValue < 0.001 ? "p < 0.001" : `p = ${rough(sampleRatio.pValue)}`;
  return (
    <Card
      title={
        <>
          {name} <Badge tone={stopped ? "plain" : "good"}>{stopped ? "stopped" : "running"}</Badge>
        </>
      }
      note={
        <>
          Started <Time of={startedAt} /> on {percent(traffic)} of the users of {route}
          {scenario && ` in the scenario ${scenario}`}. The chance of any false verdict is at most {percent(alpha)}.
        </>
      }
      actions={<Export name="experiment" rows={rowsOf(report)} />}
    >
      {sampleRatio.alarm && (
        <Alarm title="Sample ratio alarm.">
          Users are not split as the weights say ({chance}). Something is losing the users of one variant, so every
          verdict is withheld.
        </Alarm>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a narrow screen, the keyboard must be able to scroll it */}
      <section className="scroller" aria-label="Variants" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {["Variant", "Served by", "Users", "Expected", "Clickers", "Buyers", "Revenue"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {variants.map(({ name, users, expectedUsers, clickers, buyers, totalRevenue }, k) => (
              <tr key={name}>
                <th scope="row">
                  {name} {k === 0 && <Badge>control</Badge>}
                </th>
                <td>{servedBy(experiment.variants[k])}</td>
                <td>{whole(users)}</td>
                <td>{whole(expectedUsers)}</td>
                <td>{whole(clickers)}</td>
                <td>{whole(buyers)}</td>
                <td>{decimal(totalRevenue)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {!sampleRatio.alarm && <p className="note">No sample ratio alarm: the split fits the weights ({chance}).</p>}
    </Card>
  );
}

export function Report({ name }: { name: string }): ReactNode {
  return (
    <Loaded query={useRead<ExperimentReport>("experiments/report", { name }, { everyMs: EVERY_MS })}>
      {(report) => (
        <>
          <Summary report={report} />
          <div className="grid halves">
            {(Object.keys(METRICS) as MetricName[]).map((metric) => (
              <MetricCard key={metric} report={report} metric={metric} />
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}
