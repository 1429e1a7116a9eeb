import type { Learner } from "@eddy/engine";
import { inSpareTime } from "./spare-time.ts";

/** Derives content profiles as items arrive, so that no request has to. */
export function keepProfiles({ profiles }: Learner, signal: AbortSignal): Promise<void> {
  profiles.tended = true;
  return inSpareTime(() => profiles.warm(), signal);
}
