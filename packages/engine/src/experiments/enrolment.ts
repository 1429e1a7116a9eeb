import type { Interaction } from "../wire/interaction.ts";
import { experimentIdIn } from "./assignment.ts";
import type { UserOutcome } from "./tally.ts";

/** A user was served a list of an experiment. Only the first for each user and experiment has any effect. */
export interface Exposure {
  experimentId: string;
  variant: number;
  /** The window, in Unix milliseconds. */
  from: number;
  until: number;
}

type Line = [type: "purchase" | "refund", itemKey: number, time: number, revenue: number | null];

/** One user's part in one experiment, stored as JSON. */
export interface Enrolment extends Exposure {
  clicked: boolean;
  lines: Line[];
  /** What older lines came to. Refunds no longer reach them. */
  settled: Takings;
}

/** The command that brings a user a new enrolment, or one from an id that was merged into theirs. */
export interface Enrol {
  kind: "enrol";
  userId: string;
  enrolment: Enrolment;
}

interface Takings {
  purchases: number;
  revenue: number;
}

/** Bounds the work for each event. */
const MOST_LINES = 256;

export function enrolCommand(userId: string, exposure: Exposure): Enrol {
  const enrolment = { ...exposure, clicked: false, lines: [], settled: { purchases: 0, revenue: 0 } };
  return { kind: "enrol", userId, enrolment };
}

export function isOutcome({ type }: Interaction): boolean {
  return type === "click" || type === "purchase" || type === "refund";
}

/** Adds the event if it belongs to the experiment. The order in which events are added does not matter. */
export function attribute(enrolment: Enrolment, interaction: Interaction): void {
  const { type, itemKey, time, moment, revenue = null, recommendationId } = interaction;
  // A time in whole seconds stands for any moment of that second.
  const afterExposure = (moment % 1000 === 0 ? moment + 999 : moment) >= enrolment.from;
  const inWindow = afterExposure && (moment < enrolment.until || type === "refund");
  if (!inWindow && experimentIdIn(recommendationId) !== enrolment.experimentId) return;
  if (type === "click") enrolment.clicked = true;
  else if (type === "purchase" || type === "refund") addLines(enrolment, [[type, itemKey, time, revenue]]);
}

/** A person who is enrolled twice counts once, in the variant that they met first. */
export function combine(one: Enrolment, other: Enrolment): Enrolment {
  const [first, second] = other.from < one.from ? [other, one] : [one, other];
  first.clicked ||= second.clicked;
  first.settled.purchases += second.settled.purchases;
  first.settled.revenue += second.settled.revenue;
  addLines(first, second.lines);
  return first;
}

export function outcomeOf({ clicked, lines, settled }: Enrolment): UserOutcome {
  const { purchases, revenue } = takingsOf(lines);
  return { clicked, bought: settled.purchases + purchases > 0, revenue: Math.max(0, settled.revenue + revenue) };
}

function addLines({ lines, settled }: Enrolment, added: readonly Line[]): void {
  lines.push(...added);
  // Of one time, a purchase goes before a refund.
  lines.sort((a, b) => a[2] - b[2] || a[0].localeCompare(b[0]));
  if (lines.length <= MOST_LINES) return;
  const all = takingsOf(lines);
  lines.splice(0, lines.length - MOST_LINES / 2);
  const kept = takingsOf(lines);
  settled.purchases += all.purchases - kept.purchases;
  settled.revenue += all.revenue - kept.revenue;
}

/** A refund takes back the latest standing purchase of its item: all of it, unless it names a smaller amount. */
function takingsOf(lines: readonly Line[]): Takings {
  const standing: { itemKey: number; revenue: number }[] = [];
  for (const [type, itemKey, , revenue] of lines) {
    if (type === "purchase") {
      standing.push({ itemKey, revenue: revenue ?? 0 });
      continue;
    }
    const at = standing.findLastIndex((purchase) => purchase.itemKey === itemKey);
    if (at < 0) continue;
    if (revenue !== null && Math.abs(revenue) < standing[at].revenue) standing[at].revenue -= Math.abs(revenue);
    else standing.splice(at, 1);
  }
  return { purchases: standing.length, revenue: standing.reduce((sum, { revenue }) => sum + revenue, 0) };
}
