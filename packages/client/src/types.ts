import type { shapes } from "./shapes.ts";

type Shapes = typeof shapes;

export type List = Shapes["list"];
export type History = Shapes["history"];
export type Predictions = Shapes["predictions"];
export type Token = Shapes["token"];
export type ListOptions = Partial<Omit<Shapes["listQuery"], "itemId">>;

/** `userId` defaults to the client's. `id` and `timestamp` are filled in, so that a retry counts once. */
export type TrackedEvent = Omit<Shapes["event"], "userId" | "timestamp"> & {
  userId?: string;
  timestamp?: number | string | Date | null;
};
