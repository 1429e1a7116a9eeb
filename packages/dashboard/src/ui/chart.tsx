import { type PlotOptions, plot } from "@observablehq/plot";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";

export type Distance = (point: { x: number; y: number }) => number;

interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  /** The chart is drawn afresh whenever this changes. */
  options(width: number): PlotOptions;
  /** Called on a press, with a measure of how many pixels from it a point lies. */
  onPick?(distanceTo: Distance): void;
}

export function Chart({ label, options, onPick }: ChartProps): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(holder.current as Element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (width === 0) return;
    const figure = plot({ width, ...options(width) });
    // The Content-Security-Policy refuses Plot's inline sheet, so charts.css does its job.
    figure.querySelector("style")?.remove();
    figure.setAttribute("aria-hidden", "true");
    // Plot's own `value` follows the pointer's moves, and may be unset when a press comes.
    figure.addEventListener(
      "pointerdown",
      (event) => {
        const { left, top } = figure.getBoundingClientRect();
        const { clientX, clientY } = event as PointerEvent;
        onPick?.(({ x, y }) =>
          Math.hypot(figure.scale("x")?.apply(x) + left - clientX, figure.scale("y")?.apply(y) + top - clientY),
        );
      },
      { capture: true },
    );
    holder.current?.replaceChildren(figure);
  }, [width, options, onPick]);
  return <div ref={holder} className="chart" role="img" aria-label={label} />;
}

export function Legend({ entries }: { entries: readonly (readonly [name: string, colour: string])[] }): ReactNode {
  return (
    <ul className="legend">
      {entries.map(([name, colour]) => (
        <li key={colour}>
          <i style={{ background: colour }} />
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

export const SERIES_COLOURS: readonly string[] = Array.from({ length: 8 }, (_, k) => `var(--series-${k + 1})`);
