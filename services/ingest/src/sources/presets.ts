import type { Mapping, Source } from "@eddy/contracts";

type Preset = Partial<Record<"events" | "items" | "users" | "merges", Mapping>>;

/** The price of a line, whose numbers may be text. */
const totalOf = (line: string): string => `${line}.price ? $number(${line}.price) * $number(${line}.quantity ?: 1)`;
const millisecondsOf = (microseconds: string): string => `($us := ${microseconds}; $us ? $number($us) / 1000)`;

/** Segment's e-commerce spec, version 2. */
const segment: Preset = {
  events: {
    // A list may be viewed with no word of what was in it.
    filter: '$not(event = "Product List Viewed") or $exists(properties.products)',
    each: "properties.products ?? properties",
    types: {
      "Product List Viewed": "impression",
      "Product Clicked": "click",
      "Product Viewed": "view",
      "Product Added": "cart",
      "Wishlist Product Added to Cart": "cart",
      "Product Added to Wishlist": "like",
      "Product Reviewed": "rating",
      "Order Completed": "purchase",
      "Order Refunded": "refund",
      "Order Cancelled": "refund",
    },
    fields: {
      type: "event",
      userId: "userId",
      anonymousId: "anonymousId",
      itemId: "$line.product_id",
      value: 'event = "Product Reviewed" ? $line.rating : $line.quantity ?: null',
      revenue: `event = "Order Completed" and ${totalOf("$line")}`,
      timestamp: "timestamp",
      // A page of thanks that is loaded twice sends one order in two messages.
      id: "properties.order_id ?: messageId",
      recommendationId: "properties.recommendation_id",
    },
  },
  merges: {
    filter: 'type in ["identify", "alias"] and userId and (previousId or anonymousId)',
    fields: { from: "previousId ?: anonymousId", into: "userId" },
  },
};

const GA4_TYPES = {
  view_item_list: "impression",
  select_item: "click",
  view_item: "view",
  add_to_cart: "cart",
  add_to_wishlist: "like",
  purchase: "purchase",
  refund: "refund",
};
/** GA4 has no call for signing in. These events carry both ids at the moments that matter. */
const GA4_SIGNED_IN = '["login", "sign_up", "purchase"]';

/** The body of a GA4 Measurement Protocol request: some events, each with some items. */
const ga4: Preset = {
  events: {
    each: '[events.($event := $; (params.items ?? {}).{"event": $event, "item": $})]',
    types: GA4_TYPES,
    fields: {
      type: "$line.event.name",
      userId: "user_id",
      anonymousId: "client_id ?: app_instance_id",
      itemId: "$line.item.item_id",
      value: "$line.item.quantity ?: null",
      revenue: `$line.event.name = "purchase" and ${totalOf("$line.item")}`,
      timestamp: millisecondsOf("$line.event.timestamp_micros ?: timestamp_micros"),
      id: "$line.event.params.transaction_id",
      recommendationId: "$line.event.params.recommendation_id",
    },
  },
  merges: {
    filter: `user_id and (client_id or app_instance_id) and events[name in ${GA4_SIGNED_IN}]`,
    fields: { from: "client_id ?: app_instance_id", into: "user_id" },
  },
};

/** A row of GA4's BigQuery export, which writes "(not set)" for a missing text. */
const ga4Export: Preset = {
  events: {
    // An event with no items has an empty list. It becomes one empty line, so that a refund with none is noticed.
    each: "items ?: {}",
    types: GA4_TYPES,
    fields: {
      type: "event_name",
      userId: "user_id",
      anonymousId: "user_pseudo_id",
      itemId: '$line.item_id[$ != "(not set)"]',
      value: "$line.quantity ?: null",
      revenue: "$line.item_revenue",
      timestamp: millisecondsOf("event_timestamp"),
      id: 'ecommerce.transaction_id[$ != "(not set)"]',
      recommendationId: 'event_params[key = "recommendation_id"].value.string_value',
    },
  },
  merges: {
    filter: `user_id and user_pseudo_id and event_name in ${GA4_SIGNED_IN}`,
    fields: { from: "user_pseudo_id", into: "user_id" },
  },
};

export const PRESETS: Record<NonNullable<Source["preset"]>, Preset> = { segment, ga4, "ga4-export": ga4Export };
