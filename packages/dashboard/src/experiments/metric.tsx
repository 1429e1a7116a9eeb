import type { ExperimentReport, MetricReport } from "@eddy/contracts";
import { dotX, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { decimal, percent, signed } from "../format.ts";
import { Card } from "../ui/card.tsx";
import { Chart } from "../ui/chart.tsx";
import { Badge } from "../ui/small.tsx";

export type MetricName = keyof ExperimentReport["variants"][number]["metrics"];
type Format = (value: number) => string;

const points: Format = (share) => percent(share).replace("%", " pt");
const RATE = { format: percent, step: points };
const MONEY = { format: decimal, step: decimal };

/** `step` writes a difference. */
export const METRICS: Record<MetricName, { title: string; note: string; format: Format; step: Format }> = {
  clickRate: { title: "Click rate", note: "Users who clicked.", ...RATE },
  purchaseRate: { title: "Purchase rate", note: "Users with a purchase that stands.", ...RATE },
  revenue: { title: "Revenue", note: "For each user, less refunds.", ...MONEY },
  cappedRevenue: { title: "Capped revenue", note: "The same, where one huge order cannot drown the rest.", ...MONEY },
};

const TONES = { better: "good", worse: "bad", undecided: "plain" } as const;
const COLOURS = { better: "var(--good)", worse: "var(--bad)", undecided: "var(--muted)" };

interface DifferenceProps {
  difference: NonNullable<MetricReport["difference"]>;
  /** The axis runs this far each way. */
  reach: number;
  step: Format;
}

function Difference({ difference: { value, interval, verdict }, reach, step }: DifferenceProps): ReactNode {
  if (!interval) return <p className="note">Too few users for an interval.</p>;
  const [low, high] = interval;
  const words = `${signed(value, step)} against the control, between ${signed(low, step)} and ${signed(high, step)}`;
  const stroke = COLOURS[verdict];
  const options = (): PlotOptions => ({
    height: 52,
    marginTop: 2,
    marginBottom: 22,
    x: { domain: [-reach, reach], ticks: 4, tickSize: 0, tickFormat: (x: number) => (x ? signed(x, step) : "0") },
    marks: [
      ruleX([0], { strokeDasharray: "3 3" }),
      ruleY([0], { y: null, x1: low, x2: high, stroke, strokeOpacity: 0.35, strokeWidth: 8, strokeLinecap: "round" }),
      dotX([value], { fill: stroke, r: 5.5 }),
    ],
  });
  return (
    <>
      <Chart label="The interval, against a difference of 0" options={options} />
      <p className="note">{words}</p>
    </>
  );
}

export function MetricCard({ report, metric }: { report: ExperimentReport; metric: MetricName }): ReactNode {
  const { title, note, format, step } = METRICS[metric];
  const results = report.variants.map(({ name, metrics }) => ({ name, ...metrics[metric] }));
  const reach = 1.1 * Math.max(...results.flatMap(({ difference }) => difference?.interval ?? []).map(Math.abs));
  return (
    <Card title={title} note={note}>
      <ul className="rows variants">
        {results.map(({ name, value, difference }) => (
          <li key={name}>
            <p>
              <span className="name">{name}</span>
              {difference && (
                <Badge tone={TONES[difference.verdict]}>
                  {report.sampleRatio.alarm ? "withheld" : difference.verdict}
                </Badge>
              )}
              <strong className="number">{value === undefined ? "no users yet" : format(value)}</strong>
            </p>
            {difference && <Difference difference={difference} reach={reach} step={step} />}
          </li>
        ))}
      </ul>
    </Card>
  );
}
