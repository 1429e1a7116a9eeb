import { join } from "node:path";
import { parseArgs } from "node:util";

export const MEASURES = [
  "start",
  "ratings",
  "learning",
  "idle",
  "serving",
  "replica",
  "latency",
  "freshness",
  "scaling",
  "zincrby",
  "rtrec",
  "fastify",
  "gorse",
  "wide",
] as const;
export type Measure = (typeof MEASURES)[number];

export interface Options {
  data: string[];
  zipf: number[];
  catalogues: number[];
  measures: ReadonlySet<Measure>;
  /** The length of one timed load, and the time box of a reference. */
  seconds: number;
  repeats: number;
  python?: string;
  gorse: string[];
  ratings?: string;
  soakMinutes?: number;
  out: string;
  /** What Node.js is given before Eddy's script, for a process of this name. */
  nodeFlags(name: string): string[];
}

function positive(flag: string, text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new Error(`--${flag} must be a number above 0, not "${text}"`);
}

function sizes(flag: string, text: string): number[] {
  const numbers = text === "none" ? [] : text.split(",").map((size) => positive(flag, size));
  if (numbers.some((size) => size % 1000 !== 0)) throw new Error(`--${flag} takes multiples of 1000, or none`);
  return numbers.sort((a, b) => a - b);
}

function measure(name: string): Measure {
  const known = MEASURES.find((each) => each === name);
  if (!known) throw new Error(`there is no measure "${name}"; there are ${MEASURES.join(", ")}`);
  return known;
}

function loopback(text: string): string {
  const { hostname, protocol, origin } = new URL(text);
  if (protocol === "http:" && ["127.0.0.1", "localhost"].includes(hostname)) return origin;
  throw new Error("--gorse must be on http://127.0.0.1, so that Gorse has the same cores as Eddy");
}

export function readOptions(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: {
      data: { type: "string", multiple: true, default: [] },
      zipf: { type: "string", default: "1e6,1e7" },
      catalogues: { type: "string", default: "1e3,1e6" },
      only: { type: "string" },
      skip: { type: "string" },
      seconds: { type: "string", default: "10" },
      repeats: { type: "string", default: "1" },
      python: { type: "string" },
      gorse: { type: "string", multiple: true, default: [] },
      ratings: { type: "string" },
      soak: { type: "string" },
      profile: { type: "boolean" },
      out: { type: "string", default: join(".cache", "bench", new Date().toISOString().replaceAll(":", "")) },
    },
  });
  const skipped = values.skip?.split(",").map(measure) ?? [];
  const chosen = values.only?.split(",").map(measure) ?? MEASURES;
  let profiles = 0;
  return {
    ...values,
    zipf: sizes("zipf", values.zipf),
    catalogues: sizes("catalogues", values.catalogues),
    measures: new Set(chosen.filter((name) => !skipped.includes(name))),
    seconds: positive("seconds", values.seconds),
    repeats: positive("repeats", values.repeats),
    gorse: values.gorse.map(loopback),
    soakMinutes: values.soak === undefined ? undefined : positive("soak", values.soak),
    nodeFlags: (name) => {
      if (!values.profile) return [];
      const file = `${++profiles}-${name.replace(/\W+/g, "-")}.cpuprofile`;
      return ["--cpu-prof", `--cpu-prof-dir=${values.out}`, `--cpu-prof-name=${file}`];
    },
  };
}
