import { randomLcg } from "d3-random";
import { type Audit, Ledger, type Parcel } from "./ledger.ts";
import { Load } from "./load.ts";
import { freezeUpdater, kill, rewindIngest, scaleUpdaters } from "./process-faults.ts";
import type { Rig, RigOptions } from "./rig.ts";
import { type Fault, Scene } from "./scene.ts";
import { failOver, fillRedis, freezeBroker, freezeRedis, restartBroker, rewindRedis } from "./server-faults.ts";

/** `on` names the one kind of Redis that a fault needs. */
export const FAULTS = {
  "kill-ingest": { inject: kill("ingest") },
  "kill-updater": { inject: kill("updater") },
  "kill-query": { inject: kill("query") },
  "freeze-updater": { inject: freezeUpdater },
  "scale-updaters": { inject: scaleUpdaters },
  "rewind-ingest": { inject: rewindIngest },
  "restart-broker": { inject: restartBroker },
  "freeze-broker": { inject: freezeBroker },
  "rewind-redis": { inject: rewindRedis, on: "server" },
  "freeze-redis": { inject: freezeRedis, on: "server" },
  "fill-redis": { inject: fillRedis },
  "fail-over": { inject: failOver, on: "cluster" },
} satisfies Record<string, { inject: Fault; on?: RigOptions["redis"] }>;

export type Kind = keyof typeof FAULTS;

/** `count` faults, with the kinds in turn, shared out between the two kinds of Redis. */
export function plan(kinds: Kind[], count: number, seed: number): Record<RigOptions["redis"], Kind[]> {
  const random = randomLcg(seed);
  const drawn = Array.from({ length: count }, (_, k) => ({ kind: kinds[k % kinds.length], rank: random() }));
  const lanes = { server: [], cluster: [] };
  for (const { kind } of drawn.sort((a, b) => a.rank - b.rank)) {
    lanes[FAULTS[kind].on ?? (lanes.server.length < lanes.cluster.length ? "server" : "cluster")].push(kind);
  }
  return lanes;
}

export interface Outcome extends Audit {
  kind: Kind;
  /** From the end of the fault until every service is ready and the lag is 0. */
  recoveryMs: number;
  lists: number;
}

/** Injects faults into an open rig, one at a time. */
export class Trial {
  readonly #ledger: Ledger;
  readonly #random: () => number;

  constructor(
    private readonly rig: Rig,
    seed: number,
  ) {
    this.#ledger = new Ledger(seed);
    this.#random = randomLcg(seed);
  }

  /** Gives every item shard something to serve, so that an empty list is always wrong. */
  async prime(): Promise<void> {
    await this.#ready();
    await this.#apply(this.#ledger.parcel(100, false));
  }

  /** The load runs until Eddy is at work again, and rests for the audit. */
  async inject(kind: Kind, last: boolean): Promise<Outcome> {
    const { rig } = this;
    await this.#apply(this.#ledger.planOrders());
    const load = new Load(rig, this.#ledger);
    const scene = new Scene(rig, load, this.#random);
    let ended: number;
    try {
      await scene.applies();
      await scene.jitter();
      await FAULTS[kind].inject(scene);
      ended = performance.now();
      await this.#ready();
      await scene.applies();
    } finally {
      await load.stop();
    }
    // It may have been sent with no answer, and the audit must know.
    const [order] = this.#ledger.orders;
    if (order)
      await rig.services.ingest[0].write(order.method, order.path, order.body, order.query).then(order.acknowledge);
    await rig.query.settled();
    const recoveryMs = performance.now() - ended;
    const audit = await this.#ledger.audit(rig.query, last);
    const mismatches = [...audit.mismatches, ...load.wrong];
    return { ...audit, mismatches, kind, recoveryMs, lists: load.lists.whole + load.lists.degraded };
  }

  async #apply({ bodies, acknowledge }: Parcel): Promise<void> {
    await this.rig.services.ingest[0].write("POST", "/v1/events", `[${bodies}]`);
    acknowledge();
  }

  #ready(): Promise<unknown> {
    return Promise.all(Object.values(this.rig.services).flatMap((each) => each.map((service) => service.ready())));
  }
}
