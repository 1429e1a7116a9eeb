import { areaY, gridY, lineY, type PlotOptions, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { Card } from "../ui/card.tsx";
import { Chart, Legend, SERIES_COLOURS } from "../ui/chart.tsx";

const SHORTEST_MS = 20_000;

export interface Line {
  name: string;
  /** One for each time. Undefined leaves a gap. */
  values: readonly (number | undefined)[];
}

interface GaugeProps {
  title: string;
  note: string;
  /** Undefined while there is nothing to measure. */
  figure: string | undefined;
  unit: string;
  times: readonly number[];
  lines: readonly Line[];
  format(value: number): string;
  /** The axis reaches at least this high. */
  floor: number;
}

/** A figure as it is now, above its recent past. */
export function Gauge({ title, note, figure, unit, times, lines, format, floor }: GaugeProps): ReactNode {
  const now = times[times.length - 1];
  const x = times.map((time) => (time - now) / 1000);
  const top = Math.max(floor, ...lines.flatMap(({ values }) => values.map((value) => value ?? 0)));
  const options = (): PlotOptions => ({
    height: 140,
    marginLeft: 54,
    marginTop: 12,
    marginBottom: 24,
    x: {
      domain: [Math.min(x[0], -SHORTEST_MS / 1000), 0],
      ticks: 4,
      tickSize: 0,
      tickPadding: 9,
      tickFormat: (seconds: number) => (seconds === 0 ? "now" : `−${-seconds} s`),
    },
    y: { domain: [0, top], nice: 3, ticks: 3, tickSize: 0, tickPadding: 8, tickFormat: format },
    marks: [
      gridY({ ticks: 3 }),
      ruleY([0], { strokeOpacity: 0.3 }),
      areaY(lines[0].values, { x, y: lines[0].values, fill: SERIES_COLOURS[0], fillOpacity: 0.12 }),
      lines.map(({ values }, k) => lineY(values, { x, y: values, stroke: SERIES_COLOURS[k], strokeWidth: 2 })),
    ],
  });
  const legend = lines.length > 1 && <Legend entries={lines.map(({ name }, k) => [name, SERIES_COLOURS[k]])} />;
  return (
    <Card title={title} note={note} actions={legend}>
      <p className="figure">
        {figure === undefined ? (
          <span className="absent">No data yet</span>
        ) : (
          <>
            <strong>{figure}</strong> {unit}
          </>
        )}
      </p>
      <Chart label={`${title} since this tab opened, for up to five minutes`} options={options} />
    </Card>
  );
}
