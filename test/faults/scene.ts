import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { eventually } from "../support/eddy.ts";
import type { Load } from "./load.ts";
import type { Rig } from "./rig.ts";

/** What a fault works with: a rig under load, seeded choices, and conditions to wait for. */
export class Scene {
  constructor(
    readonly rig: Rig,
    readonly load: Load,
    private readonly random: () => number,
  ) {}

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Lets a fault fall anywhere in a batch. */
  jitter(): Promise<void> {
    return sleep(200 * this.random());
  }

  /** Resolves once a count has risen. */
  async rises(count: () => number | Promise<number>): Promise<void> {
    const before = await eventually(count);
    await eventually(async () => expect(await count()).toBeGreaterThan(before));
  }

  applies(): Promise<void> {
    return this.rises(async () => (await this.rig.query.get("/v1/status")).events.applied);
  }

  answers(kind: "whole" | "degraded"): Promise<void> {
    return this.rises(() => this.load.lists[kind]);
  }

  /** Every service must answer a scrape while a back end hangs, and give no lag that it cannot know. */
  async scrapesWithout(backend: "log" | "store"): Promise<void> {
    const services = Object.values(this.rig.services).flat();
    for (const metrics of await Promise.all(services.map((service) => service.get("/metrics")))) {
      expect(metrics).toContain(`eddy_backend_up{backend="${backend}"} 0`);
      expect(metrics).not.toMatch(/^eddy_lag/m);
    }
  }

  /** Resolves once this many updaters share the shards. */
  sharedBy(members: number): Promise<void> {
    return this.rig.withAdmin(async (admin) => {
      const { groups } = await admin.describeGroups(["eddy.interactions", "eddy.deltas"]);
      expect(groups.map((group) => [group.state, group.members.length])).toEqual(Array(2).fill(["Stable", members]));
    });
  }
}

/** Does the harm, checks what must hold meanwhile, and returns once servers and processes are running again. */
export type Fault = (scene: Scene) => Promise<void>;
