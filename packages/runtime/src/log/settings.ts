import { DAY_MS } from "@eddy/contracts";
import type { Retention } from "./log.ts";

export type Settings = Record<string, string | number>;

/** What a Kafka topic of Eddy's is made with, so that no default of the broker's can lose a message. */
export function settingsOf({ days, bytes = -1 }: Retention): Settings {
  return {
    "cleanup.policy": "delete",
    "retention.ms": days * DAY_MS,
    "retention.bytes": bytes,
    // Kafka deletes whole segments, so a message outlives the retention by up to this.
    "segment.ms": DAY_MS,
    // Kafka's own default, which Eddy's batches are cut to fit.
    "max.message.bytes": 1_048_588,
  };
}

/** As flags of kafka-topics.sh. */
export function describeSettings(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => ` --config ${name}=${value}`)
    .join("");
}

/** The settings that could lose or refuse a message which the wanted ones would keep. Keeping more is no fault. */
export function weakerSettings(retention: Retention, actual: Settings): string[] {
  const { "segment.ms": _, ...wanted } = settingsOf(retention);
  const amount = (value: string | number): number => (Number(value) < 0 ? Number.POSITIVE_INFINITY : Number(value));
  return Object.entries(wanted)
    .filter(([name, value]) =>
      typeof value === "number" ? amount(actual[name]) < amount(value) : actual[name] !== value,
    )
    .map(([name, value]) => `has ${name}=${actual[name]}, and needs ${value}`);
}
