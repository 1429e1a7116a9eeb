/** What one user did in an experiment. */
export interface UserOutcome {
  clicked: boolean;
  bought: boolean;
  revenue: number;
}

/** Of some users' values: how many are not 0, their sum, and the sum of their squares. */
export type Sums = [count: number, sum: number, squares: number];

/** The users of one variant, in a bounded size. It is stored as JSON. */
export interface Tally {
  users: number;
  clickers: number;
  buyers: number;
  /**
   * Band b holds the users with 2^(b−1) < revenue ≤ 2^b. So revenue can be capped when it is read, and taking back
   * a huge amount leaves no rounding error among the small ones.
   */
  bands: Record<number, Sums>;
}

export function emptyTally(): Tally {
  return { users: 0, clickers: 0, buyers: 0, bands: {} };
}

/** With a sign of −1, takes back what was counted before. */
export function countUser(tally: Tally, { clicked, bought, revenue }: UserOutcome, sign: 1 | -1 = 1): void {
  tally.users += sign;
  if (clicked) tally.clickers += sign;
  if (bought) tally.buyers += sign;
  if (revenue > 0) addToBand(tally, Math.ceil(Math.log2(revenue)), [sign, sign * revenue, sign * revenue ** 2]);
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const total = emptyTally();
  for (const { users, clickers, buyers, bands } of tallies) {
    total.users += users;
    total.clickers += clickers;
    total.buyers += buyers;
    for (const [band, sums] of Object.entries(bands)) addToBand(total, Number(band), sums);
  }
  return total;
}

/** `cap` is a power of 2, or infinite. */
export function revenueSums({ bands }: Tally, cap: number): Sums {
  return Object.entries(bands).reduce<Sums>(
    (total, [band, sums]) =>
      plus(total, 2 ** Number(band) <= cap ? sums : [sums[0], sums[0] * cap, sums[0] * cap ** 2]),
    [0, 0, 0],
  );
}

/** The least power of 2 that this share of the paying users do not exceed. Infinite if there are none. */
export function revenueQuantile(tally: Tally, share: number): number {
  let left = share * revenueSums(tally, Number.POSITIVE_INFINITY)[0];
  for (const band of Object.keys(tally.bands)
    .map(Number)
    .sort((a, b) => a - b)) {
    left -= tally.bands[band][0];
    if (left <= 0) return 2 ** band;
  }
  return Number.POSITIVE_INFINITY;
}

export function plus(a: Sums, b: Sums): Sums {
  return [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
}

function addToBand({ bands }: Tally, band: number, sums: Sums): void {
  bands[band] = plus(bands[band] ?? [0, 0, 0], sums);
  if (bands[band][0] === 0) delete bands[band];
}
