import { MODEL_NAMES } from "@eddy/engine";
import { range } from "d3-array";
import { itemIdOf, userIdOf } from "../workloads.ts";
import { HEAVY_USER, RARE, type Shop } from "./shop.ts";

type Query = Record<string, string | number | boolean | string[]>;

export interface RequestCase {
  name: string;
  /** A method and a path. */
  route: string;
  /** Each call has a turn of its own, which picks other users and items. */
  make(turn: number): { query?: Query; body?: unknown };
  /** What is timed is the page after the first. */
  paged?: boolean;
  /** The most calls, where a second would have nothing left to do. */
  calls?: number;
}

const STRATEGIES = ["thompson", "random", "max-expectation", "diverse", "content"];
const PREDICTING = MODEL_NAMES.filter((name) => name !== "popular" && name !== "trending");
const COMPARING = ["user-knn", "factors"];
const FILTERS = { few: `brand == "${RARE}"`, half: "price < 50" };

const user = (turn: number): Query => ({ userId: userIdOf(20 + turn) });
const heavy = (): Query => ({ userId: HEAVY_USER });
const item = (turn: number): Query => ({ itemId: itemIdOf(1 + turn) });
const itemIds = (count: number): string[] => range(1, count + 1).map(itemIdOf);

/** `label` stands in the name for what `base` and `unnamed` give. */
function get(
  path: string,
  label: string,
  base: (turn: number) => Query,
  query: Query = {},
  unnamed: Query = {},
): RequestCase {
  const shown = Object.entries(query).map(([name, value]) => `${name}=${value}`);
  return {
    name: [`GET ${path}`, label, ...shown].filter(Boolean).join(", "),
    route: `GET ${path}`,
    make: (turn: number) => ({ query: { ...base(turn), ...query, ...unnamed } }),
  };
}

const secondPage = (first: RequestCase): RequestCase => ({ ...first, name: `${first.name}, page 2`, paged: true });

function send(route: string, label: string, body: (turn: number) => unknown, query: Query = {}): RequestCase {
  return { name: `${route}, ${label}`, route, make: (turn) => ({ query, body: body(turn) }) };
}

/** Each query, for a usual user and for the heavy one. */
function forBoth(path: string, queries: readonly Query[], label = "", unnamed: Query = {}): RequestCase[] {
  return queries.flatMap((query) => [
    get(path, label, user, query, unnamed),
    get(path, `heavy user ${label}`.trim(), heavy, query, unnamed),
  ]);
}

const each = (name: string, values: readonly string[], more: Query = {}): Query[] =>
  values.map((value) => ({ [name]: value, ...more }));

export function reads({ fresh }: Shop): RequestCase[] {
  const LISTS = "/v1/recommendations";
  const options: Query[] = [
    { n: 500 },
    { seen: "include" },
    { category: RARE },
    { category: "aisle-1" },
    { filter: FILTERS.few },
    { filter: FILTERS.half, n: 500 },
    { diversity: 0.5 },
    { diversity: 0.5, n: 500 },
    { explain: true },
    { explain: true, diversity: 0.5 },
    { explain: true, n: 500 },
    { fields: "title,attributes", n: 500 },
    { track: false },
  ];
  const history = (count: number): object[] =>
    range(count).map((row) => ({ itemId: fresh(row).itemId, type: "click" }));
  return [
    ...forBoth(LISTS, [...each("model", MODEL_NAMES), ...options]),
    ...each("model", MODEL_NAMES, { n: 500, category: "aisle-1" }).map((query) => get(LISTS, "", user, query)),
    ...each("strategy", STRATEGIES, { explore: 1 }).map((query) => get(LISTS, "", user, query)),
    ...each("strategy", STRATEGIES, { explore: 1, filter: FILTERS.few }).map((query) => get(LISTS, "", user, query)),
    get(LISTS, "a new narrow filter each time", (turn) => ({
      ...user(turn),
      filter: `${FILTERS.few} and price < ${100 + turn}`,
    })),
    get(LISTS, "unknown user", (turn) => ({ userId: `stranger-${turn}` })),
    get(LISTS, "500 excluded", user, {}, { exclude: itemIds(500) }),
    ...forBoth(LISTS, [{}]).map(secondPage),
    ...[10, 1000].map((count) => send(`POST ${LISTS}`, `history of ${count}`, () => ({ history: history(count) }))),
    send(`POST ${LISTS}`, "500 candidates", (turn) => ({ ...user(turn), candidates: itemIds(500), n: 500 })),

    ...[...each("model", MODEL_NAMES), ...options].map((query) => get("/v1/similar-items", "", item, query)),
    get("/v1/similar-items", "basket of 64", () => ({ itemId: itemIds(64) })),
    ...forBoth("/v1/similar-users", [...each("model", COMPARING), { n: 500 }]),
    ...[
      {},
      { n: 500 },
      { n: 500, strategy: "diverse" },
      { filter: 'region == "region-1"' },
      ...each("strategy", STRATEGIES),
    ].map((query) => get("/v1/audience", "", item, query as Query)),
    secondPage(get("/v1/audience", "", item)),
    ...forBoth("/v1/predictions", each("model", PREDICTING), "for 1 item", item(0)),
    ...forBoth("/v1/predictions", each("model", PREDICTING), "for 500 items", { itemId: itemIds(500) }),
    ...forBoth("/v1/history", [{}, { n: 1000 }]),
    secondPage(get("/v1/history", "heavy user", heavy)),
    get("/v1/items", "", item),
    get("/v1/users", "", user),
    ...["/v1/status", "/healthz", "/readyz", "/metrics", "/openapi.json", "/"].map((path) => get(path, "", () => ({}))),
  ];
}

/** Each is timed until queries reflect it. Those that remove something come last. */
export function writes(shop: Shop): RequestCase[] {
  const WAIT = { wait: true };
  const BULK = Math.min(shop.items, 10_000);
  const remove = (path: string, label: string, query: (turn: number) => Query): RequestCase => ({
    name: `DELETE ${path}, ${label}`,
    route: `DELETE ${path}`,
    make: (turn) => ({ query: { ...query(turn), ...WAIT } }),
  });
  const MERGE = "POST /v1/users/merge";
  return [
    send("POST /v1/tokens", "one user", user),
    send("POST /v1/events", "1 event", shop.fresh, WAIT),
    send("POST /v1/events", "1 event of the heavy user", (turn) => ({ ...shop.fresh(turn), ...heavy() }), WAIT),
    send("POST /v1/events", `${BULK} events`, () => range(BULK).map(shop.fresh), WAIT),
    send("PUT /v1/items", "1 item", (turn) => ({ ...shop.item(1 + turn), text: `turn ${turn}` }), WAIT),
    send(
      "PATCH /v1/items",
      `${BULK} items`,
      (turn) => itemIds(BULK).map((itemId) => ({ itemId, attributes: { stock: turn } })),
      WAIT,
    ),
    send("PUT /v1/users", "1 user", (turn) => ({ ...user(turn), attributes: { age: 30 } }), WAIT),
    send(MERGE, "two users", (turn) => ({ from: userIdOf(50 + turn), into: userIdOf(80 + turn) }), WAIT),
    { ...send(MERGE, "the heavy user into another", () => ({ from: HEAVY_USER, into: userIdOf(0) }), WAIT), calls: 1 },
    remove("/v1/items", "a popular item", item),
    remove("/v1/users", "a usual user", user),
    { ...remove("/v1/users", "the heavy user", heavy), calls: 1 },
  ];
}
