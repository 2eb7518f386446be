// The 3d6 check. Odds are exact: a count of ways over a count of throws, as BigInts.

const TOTALS = Array.from(
  { length: 216 },
  (_, n) => 3 + (n % 6) + (Math.floor(n / 6) % 6) + Math.floor(n / 36),
);

/** @param {number} score */
export const waysUpTo = (score) => BigInt(TOTALS.filter((total) => total <= score).length);
/** @param {bigint[]} numbers */
export const product = (numbers) => numbers.reduce((all, n) => all * n, 1n);

/** @param {Rules} rules @param {boolean} bonus @param {boolean} penalty */
export function modifier(rules, bonus, penalty) {
  if (bonus === penalty) return 0;
  return bonus ? rules.bonus : rules.penalty;
}

export class Odds {
  /** @param {bigint} ways @param {bigint} throws */
  constructor(ways, throws) {
    let [a, b] = [ways, throws];
    while (b) [a, b] = [b, a % b];
    this.ways = ways / a;
    this.throws = throws / a;
  }

  /** @param {Odds} other */
  beats(other) {
    return this.ways * other.throws > other.ways * this.throws;
  }

  toJSON() {
    return this.throws === 1n ? `${this.ways}` : `${this.ways}/${this.throws}`;
  }

  get percent() {
    const share = Number((this.ways * 10n ** 9n) / this.throws) / 1e7;
    if (this.throws === 1n) return `${share}%`;
    if (share < 0.1) return "under 0.1%";
    return share > 99 ? "over 99%" : `${share.toFixed(share < 10 ? 1 : 0)}%`;
  }

  toString() {
    return this.throws === 1n || this.throws >= 100n
      ? this.percent
      : `${this.toJSON()} (${this.percent})`;
  }
}
