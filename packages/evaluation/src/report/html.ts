import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { Report } from "./report.ts";
import { formatEstimate, type Row, type Section, sectionsOf, summaryOf } from "./sections.ts";

const STYLE = `
body { font: 15px/1.5 system-ui, sans-serif; color: #1c2430; max-width: 1100px; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2em }
figure { display: inline-block; margin: 0 1em 1em 0 }
figcaption { font-weight: 600 }
table { display: block; overflow-x: auto; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 0.25em 1.5em 0.25em 0; border-bottom: 1px solid #dde2e8; text-align: left; white-space: nowrap }`;

const PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><title>Eddy evaluation</title><style>${STYLE}</style></head>
<body></body></html>`;

/** A bar for each model, crossed by its confidence interval. */
function plot(document: Document, models: readonly string[], { label, estimates }: Row): Node {
  const bars = estimates.flatMap((estimate, at) => {
    const [low, high] = estimate?.interval ?? [];
    return estimate ? { model: models[at], value: estimate.value, low, high } : [];
  });
  return Plot.plot({
    document,
    ariaLabel: label,
    width: 340,
    height: 30 + 24 * models.length,
    marginTop: 4,
    marginBottom: 26,
    marginLeft: 90,
    x: { label: null, ticks: 4, grid: true, domain: bars.some(({ value }) => value > 0) ? undefined : [0, 1] },
    y: { label: null, domain: models, tickSize: 0 },
    marks: [
      Plot.barX(bars, { x: "value", y: "model", fill: "#7fb2dd" }),
      Plot.ruleY(bars, { x1: "low", x2: "high", y: "model", marker: "tick" }),
    ],
  });
}

/** One page with no script and no link. It is built as a DOM, so a name can only ever be text. */
export function toHtml(report: Report, name: string): string {
  const { document } = parseHTML(PAGE);
  const element = (tag: string, ...children: (Node | string)[]): HTMLElement => {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  };
  const line = ({ label, estimates }: Row): HTMLElement =>
    element("tr", element("th", label), ...estimates.map((estimate) => element("td", formatEstimate(estimate))));
  const section = ({ title, models, rows }: Section): HTMLElement =>
    element(
      "section",
      element("h2", title),
      ...rows.map((row) => element("figure", element("figcaption", row.label), plot(document, models, row))),
      element("table", element("tr", ...["", ...models].map((model) => element("th", model))), ...rows.map(line)),
    );
  document.body.append(
    element("h1", `Evaluation of ${name}`),
    element("p", summaryOf(report).join(" ")),
    ...sectionsOf(report).map(section),
  );
  return document.toString();
}
