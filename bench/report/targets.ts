import { zipfName } from "../workloads.ts";
import { FIGURES } from "./figures.ts";
import type { Figure } from "./results.ts";

interface Target {
  figure: string;
  /** With one, the limits are for the ratio of the figure to it. */
  reference?: string;
  /** The reference is Eddy's figure for a tenth of the events. */
  smaller?: true;
  /** Shown next to the figure, and no part of the verdict. */
  beside?: string;
  better: "more" | "less";
  must: number;
  goal?: number;
}

const TARGETS: Target[] = [
  { figure: FIGURES.learned, reference: FIGURES.zincrby, better: "more", must: 10, goal: 20 },
  { figure: FIGURES.learned, reference: FIGURES.rtrec, better: "more", must: 2, goal: 5 },
  { figure: FIGURES.learned, reference: FIGURES.gorseInsert, better: "more", must: 2, goal: 5 },
  { figure: FIGURES.lists, reference: FIGURES.gorseLists, better: "more", must: 2, goal: 5 },
  { figure: FIGURES.lists, reference: FIGURES.fastify, better: "more", must: 0.15, goal: 0.3 },
  { figure: FIGURES.latency, better: "less", must: 15, goal: 5 },
  { figure: FIGURES.freshness, beside: FIGURES.gorseTraining, better: "less", must: 500, goal: 100 },
  { figure: FIGURES.evaluate, reference: FIGURES.surprise, better: "less", must: 0.5, goal: 0.2 },
  { figure: FIGURES.rmse, better: "less", must: 0.873 },
  { figure: FIGURES.eventCost, reference: FIGURES.eventCost, smaller: true, better: "less", must: 2, goal: 1.3 },
  { figure: FIGURES.requestCost, reference: FIGURES.requestCost, smaller: true, better: "less", must: 2, goal: 1.3 },
  { figure: FIGURES.redisMemory, better: "less", must: 1500, goal: 1000 },
  { figure: FIGURES.processMemory, better: "less", must: 1500, goal: 1000 },
  { figure: FIGURES.replicaReady, better: "less", must: 10, goal: 3 },
  { figure: FIGURES.serveReady, better: "less", must: 1, goal: 0.5 },
  { figure: FIGURES.idle, better: "less", must: 2 },
  { figure: FIGURES.updaterWork, reference: FIGURES.loneUpdaterWork, better: "less", must: 0.65 },
];

export interface Comparison {
  target: Target;
  eddy: Figure;
  reference?: Figure;
  ratio?: number;
  verdict: "goal" | "reached" | "SHORT";
}

/** One for each target and workload that has the figures which it needs. */
export function compare(figures: readonly Figure[], zipfSizes: readonly number[]): Comparison[] {
  const tenthOf = new Map(zipfSizes.map((size) => [zipfName(size), zipfName(size / 10)]));
  return TARGETS.flatMap((target) =>
    figures.flatMap((eddy): Comparison[] => {
      if (eddy.name !== target.figure) return [];
      const where = target.smaller ? tenthOf.get(eddy.workload) : eddy.workload;
      const wanted = target.reference ?? target.beside;
      const reference = figures.find(({ workload, name }) => workload === where && name === wanted);
      if (target.reference && !reference) return [];
      const ratio = target.reference && reference ? eddy.median / reference.median : undefined;
      const value = ratio ?? eddy.median;
      const meets = (limit = Number.NaN): boolean => (target.better === "more" ? value >= limit : value <= limit);
      const verdict = meets(target.goal) ? "goal" : meets(target.must) ? "reached" : "SHORT";
      return [{ target, eddy, reference, ratio, verdict }];
    }),
  );
}

/** The targets that no workload has the figures for. */
export function unmeasured(comparisons: readonly Comparison[]): Target[] {
  return TARGETS.filter((target) => !comparisons.some((comparison) => comparison.target === target));
}
