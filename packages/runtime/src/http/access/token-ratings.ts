import { formatPath, type ShopEvent, type TokenSettings } from "@eddy/contracts";
import { refusal } from "../problem.ts";

/**
 * Throws a 403 if a validated list of events has a rating off the scale. Models learn the scale from the ratings
 * themselves, so one wild rating from a browser would spoil every prediction.
 */
export function requireRatingsOnScale(events: readonly ShopEvent[], { ratings }: TokenSettings): void {
  const errors = events.flatMap(({ type, value }, index) => {
    if (type !== "rating" || ((value as number) >= ratings.min && (value as number) <= ratings.max)) return [];
    const message = `must be from ${ratings.min} to ${ratings.max} with a token; the config's tokens.ratings sets that`;
    return { field: formatPath([index, "value"]), message };
  });
  if (errors.length > 0) throw refusal(403, errors);
}
