import { mkdirSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join } from "node:path";
import { median } from "d3-array";
import { formatNumber, toMarkdown } from "./markdown.ts";
import { type Comparison, compare } from "./targets.ts";

export interface Figure {
  workload: string;
  name: string;
  median: number;
  values: number[];
  note?: string;
}

/** One case of the wide part. Times are in milliseconds. */
export interface Timing {
  workload: string;
  kind: "request" | "job";
  name: string;
  first: number;
  median: number;
  calls: number;
  /** How many entries the answer lists, so that a quick empty answer shows. */
  entries?: number;
}

export interface Report {
  command: string;
  machine: string;
  figures: Figure[];
  comparisons: Comparison[];
  timings: Timing[];
  soak: Record<string, number>[];
  failures: { workload: string; step: string; reason: string }[];
}

/** Takes the results of one workload. */
export interface Sheet {
  name: string;
  add(name: string, values: number | readonly number[], note?: string): void;
  time(timing: Omit<Timing, "workload">): void;
  sample(row: Record<string, number>): void;
  /** Notes a failure, and lets the run go on. */
  attempt(step: string, task: () => Promise<unknown>): Promise<void>;
}

/** Rewrites its files after every result, so that a run which dies loses nothing. */
export class Results {
  readonly report: Report;

  constructor(
    private readonly folder: string,
    private readonly zipfSizes: readonly number[],
  ) {
    mkdirSync(folder, { recursive: true });
    const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
    this.report = {
      command: ["npm run bench --", ...process.argv.slice(2)].join(" "),
      machine: `${availableParallelism()} cores of ${cpus()[0].model}, ${memory}, Node.js ${process.versions.node}`,
      figures: [],
      comparisons: [],
      timings: [],
      soak: [],
      failures: [],
    };
  }

  sheet(workload: string): Sheet {
    const { figures, timings, soak, failures } = this.report;
    return {
      name: workload,
      add: (name, added, note) => {
        const at = figures.findIndex((figure) => figure.workload === workload && figure.name === name);
        const values = (figures[at]?.values ?? []).concat(added);
        const figure = { workload, name, median: median(values) as number, values, note };
        figures[at < 0 ? figures.length : at] = figure;
        this.#save(`${workload}: ${name}: ${formatNumber(figure.median)}`);
      },
      time: (timing) => {
        timings.push({ workload, ...timing });
        this.#save(`${workload}: ${timing.name}: ${formatNumber(timing.median)} ms`);
      },
      sample: (row) => {
        soak.push(row);
        this.#save(`${workload}: ${Object.entries(row).map(([name, value]) => ` ${name} ${formatNumber(value)}`)}`);
      },
      attempt: async (step, task) => {
        try {
          await task();
        } catch (error) {
          const reason = error instanceof Error ? error.message : String(error);
          failures.push({ workload, step, reason });
          this.#save(`${workload}: ${step} FAILED: ${reason}`);
        }
      },
    };
  }

  #save(news: string): void {
    console.error(`${Math.round(process.uptime())} s  ${news}`);
    this.report.comparisons = compare(this.report.figures, this.zipfSizes);
    writeFileSync(join(this.folder, "results.json"), JSON.stringify(this.report, null, 1));
    writeFileSync(join(this.folder, "results.md"), toMarkdown(this.report));
  }
}
