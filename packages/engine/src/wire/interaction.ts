import { DAY_MS, type ShopEvent, type Weights } from "@eddy/contracts";
import { type ByteReader, type ByteWriter, keyOf, keyUnder, rememberKeys } from "@eddy/models";

/** An accepted event, complete in itself: what it teaches depends on no config and no clock. */
export interface Interaction {
  itemId: string;
  itemKey: number;
  /** Within one user's history, events with the same identity count once. */
  identity: number;
  type: string;
  /** The weight of the type, times the damped value. */
  strength: number;
  /** Unix milliseconds. */
  time: number;
  /** False if the event had no timestamp, so that `time` is its arrival. */
  dated: boolean;
  /** The time that learning uses: never much after the event's arrival, and NaN if `time` cannot be believed at all. */
  moment: number;
  value: number | undefined;
  revenue: number | undefined;
  id: string | undefined;
  recommendationId: string | undefined;
  /** For an event that a merge has moved: the latest generation of the models that had learned from it. Otherwise 0. */
  generation: number;
}

/** Where and when an event entered Eddy. */
export interface Origin {
  /** A Kafka partition, or one run of an HTTP server. */
  source: string;
  /** Rises within a source. */
  sequence: number;
  time: number;
}

const MINUTE_MS = 60_000;
const itemKeyOf = rememberKeys();
const sourceKeyOf = rememberKeys();

/** Up to a day ahead is live traffic from a wrong clock or zone. Further ahead may as well be part of an old history. */
function momentOf(time: number, arrival: number): number {
  if (arrival <= 0 || time <= arrival + MINUTE_MS) return time;
  return time <= arrival + DAY_MS ? arrival : Number.NaN;
}

function identityOf({ id, itemId, type, value, timestamp }: ShopEvent, origin: Origin): number {
  if (id == null && timestamp == null)
    return keyUnder(keyUnder(sourceKeyOf(origin.source), origin.sequence), origin.time);
  // A type holds no space, and the length of the item id settles where it ends.
  const what = `${type} ${itemId.length} ${itemId}`;
  return keyOf(id != null ? `i ${what}${id}` : `t ${what}${timestamp} ${value ?? ""}`);
}

function strengthOf({ type, value }: Pick<ShopEvent, "type" | "value">, weight: number): number {
  const quantity = type === "rating" ? 1 : (value ?? 1);
  return Math.fround(weight * (quantity === 1 ? 1 : Math.min(2, quantity ** 0.1)));
}

/** The event as if it had arrived under these weights. One of a type that they lack keeps its strength. */
export function reweigh(interaction: Interaction, weights: Weights): Interaction {
  if (!Object.hasOwn(weights, interaction.type)) return interaction;
  const strength = strengthOf(interaction, weights[interaction.type]);
  return strength === interaction.strength ? interaction : { ...interaction, strength };
}

export function toInteraction(event: ShopEvent, weight: number, origin: Origin): Interaction {
  const time = event.timestamp ?? origin.time;
  return {
    itemId: event.itemId,
    itemKey: itemKeyOf(event.itemId),
    identity: identityOf(event, origin),
    type: event.type,
    strength: strengthOf(event, weight),
    time,
    dated: event.timestamp != null,
    moment: momentOf(time, origin.time),
    value: event.value ?? undefined,
    revenue: event.revenue ?? undefined,
    id: event.id ?? undefined,
    recommendationId: event.recommendationId ?? undefined,
    generation: 0,
  };
}

const AHEAD = 1;
const HAS_VALUE = 2;
const HAS_REVENUE = 4;
const HAS_ID = 8;
const HAS_RECOMMENDATION = 16;
const DATED = 32;
const HAS_GENERATION = 64;

/** These are stored as their place in the list, and any other type as text after `OTHER_TYPE`. */
const TYPES = ["view", "click", "cart", "purchase", "like", "dislike", "rating", "refund", "impression"];
const OTHER_TYPE = 15;
// Beside the type: which numbers have a short form that is exact. A short strength is a byte of twentieths.
const SHORT_TIME = 16;
const SHORT_STRENGTH = 32;
const SHORT_VALUE = 64;
const TWENTIETHS = 20;
const TIME_STEP = 2 ** 16;

export function writeInteraction(out: ByteWriter, interaction: Interaction): void {
  const { type, strength, time, moment, value, revenue, id, recommendationId, generation } = interaction;
  out.u8(
    (moment === time ? 0 : AHEAD) |
      (interaction.dated ? DATED : 0) |
      (value === undefined ? 0 : HAS_VALUE) |
      (revenue === undefined ? 0 : HAS_REVENUE) |
      (id === undefined ? 0 : HAS_ID) |
      (recommendationId === undefined ? 0 : HAS_RECOMMENDATION) |
      (generation > 0 ? HAS_GENERATION : 0),
  );
  const code = TYPES.indexOf(type);
  const twentieths = Math.round(TWENTIETHS * strength);
  const form =
    (Number.isInteger(time) && time >= 0 && time < 2 ** 48 ? SHORT_TIME : 0) |
    (twentieths > 0 && twentieths < 256 && Math.fround(twentieths / TWENTIETHS) === strength ? SHORT_STRENGTH : 0) |
    (Math.fround(value ?? 0) === value ? SHORT_VALUE : 0);
  out.u8(form | (code < 0 ? OTHER_TYPE : code));
  if (form & SHORT_TIME) {
    const steps = Math.floor(time / TIME_STEP);
    out.u32(steps);
    out.u16(time - TIME_STEP * steps);
  } else out.f64(time);
  if (moment !== time) out.f64(moment);
  out.text(interaction.itemId);
  out.f64(interaction.itemKey);
  out.f64(interaction.identity);
  if (code < 0) out.text(type);
  if (form & SHORT_STRENGTH) out.u8(twentieths);
  else out.f32(strength);
  if (form & SHORT_VALUE) out.f32(value as number);
  else if (value !== undefined) out.f64(value);
  if (revenue !== undefined) out.f64(revenue);
  if (id !== undefined) out.text(id);
  if (recommendationId !== undefined) out.text(recommendationId);
  if (generation > 0) out.count(generation);
}

export function blankInteraction(): Interaction {
  return {
    itemId: "",
    itemKey: Number.NaN,
    identity: Number.NaN,
    type: "",
    strength: Number.NaN,
    time: Number.NaN,
    dated: false,
    moment: Number.NaN,
    value: undefined,
    revenue: undefined,
    id: undefined,
    recommendationId: undefined,
    generation: 0,
  };
}

/** Decoding ids is most of the cost. Without `named`, they are left empty. */
export function readInteraction(
  input: ByteReader,
  named: boolean = true,
  into: Interaction = blankInteraction(),
): Interaction {
  const flags = input.u8();
  const form = input.u8();
  into.time = form & SHORT_TIME ? TIME_STEP * input.u32() + input.u16() : input.f64();
  into.dated = (flags & DATED) !== 0;
  into.moment = flags & AHEAD ? input.f64() : into.time;
  into.itemId = input.text(named);
  into.itemKey = input.f64();
  into.identity = input.f64();
  into.type = (form & OTHER_TYPE) === OTHER_TYPE ? input.text() : TYPES[form & OTHER_TYPE];
  into.strength = form & SHORT_STRENGTH ? Math.fround(input.u8() / TWENTIETHS) : input.f32();
  into.value = form & SHORT_VALUE ? input.f32() : flags & HAS_VALUE ? input.f64() : undefined;
  into.revenue = flags & HAS_REVENUE ? input.f64() : undefined;
  into.id = flags & HAS_ID ? input.text(named) : undefined;
  into.recommendationId = flags & HAS_RECOMMENDATION ? input.text(named) : undefined;
  into.generation = flags & HAS_GENERATION ? input.count() : 0;
  return into;
}
