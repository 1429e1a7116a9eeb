import type { Weights } from "@eddy/contracts";

/** Where one user shard stands in the latest rebuild. */
export interface RebuildProgress {
  /** The generation that it makes, or 0 if there has been none. */
  generation: number;
  weights: Weights;
  /** First histories are replayed in order of time. Then each user is renewed, and their live events count at once. */
  phase: "replaying" | "renewing" | "finished";
  /** When the rebuild was asked for. The replay ends at this event time. */
  horizon: number;
  /** The event time that the replay has come to. */
  reached: number;
  /** How many events have been relearned. */
  events: number;
}

/** Before any event. JSON has no infinity. */
export const DAWN = Number.MIN_SAFE_INTEGER;

export interface Replay {
  step: "replay";
  /** Each with the time of their next event, the earliest first. */
  users: [userId: string, time: number][];
  /** The step ends at this event time, or after `most` events. */
  until: number;
  most: number;
}

export type Step = { step: "begin"; weights: Weights } | Replay | { step: "close" } | { step: "finish" };

/** An order that comes twice, or after its rebuild, does no harm. */
export type RebuildOrder =
  | ({ kind: "rebuild"; shard: number; generation: number } & Step)
  | { kind: "renew"; userId: string; generation: number };
