// Compares the regret of strategies in a simulated shop. See docs/cold-start.md.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import { estimate } from "./estimate.ts";
import { simulate, streamOf } from "./market.ts";
import { enginePolicy, epsilonGreedy } from "./policies.ts";

const { values: flags } = parseArgs({
  options: {
    seeds: { type: "string", default: "20" },
    "first-seed": { type: "string", default: "1" },
    requests: { type: "string", default: "100000" },
    /** Where to write an SVG of the mean curves. */
    plot: { type: "string" },
  },
});

const points: { policy: string; requests: number; mean: number; margin: number }[] = [];
for (const name of ["thompson", "epsilon-greedy", "max-expectation", "random"] as const) {
  const curves: number[][] = [];
  for (let run = 0; run < Number(flags.seeds); run++) {
    const seed = Number(flags["first-seed"]) + run;
    const random = streamOf(seed, 2);
    const policy = name === "epsilon-greedy" ? epsilonGreedy(0.1, random) : await enginePolicy(name, random);
    curves.push([0, ...(await simulate(policy, Number(flags.requests), seed))]);
  }
  for (const k of curves[0].keys()) {
    points.push({ policy: name, requests: 1000 * k, ...estimate(curves.map((curve) => curve[k])) });
  }
  console.log(JSON.stringify(points.at(-1)));
}

if (flags.plot) {
  const line = { x: "requests", y: "mean" };
  const chart = Plot.plot({
    document: parseHTML("<html></html>").document,
    marginLeft: 50,
    marginRight: 110,
    x: { label: "requests" },
    y: { label: "regret (clicks lost)", grid: true },
    marks: [
      Plot.areaY(points, {
        x: "requests",
        y1: ({ mean, margin }) => mean - margin,
        y2: ({ mean, margin }) => mean + margin,
        fill: "policy",
        fillOpacity: 0.15,
      }),
      Plot.lineY(points, { ...line, stroke: "policy" }),
      Plot.text(points, Plot.selectLast({ ...line, z: "policy", text: "policy", textAnchor: "start", dx: 6 })),
    ],
  });
  chart.setAttribute("xmlns", "http://www.w3.org/2000/svg");
  chart.setAttribute("style", "background: white; color: black");
  writeFileSync(flags.plot, `${chart.outerHTML}\n`);
}
