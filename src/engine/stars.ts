import type { Rules } from './rules.js';

/** The scores for one, two and three stars. */
export function starScores({ winScore }: Rules): readonly number[] {
  return [winScore, winScore * 2, winScore * 3];
}

export function starsFor(score: number, rules: Rules): number {
  return starScores(rules).filter((needed) => score >= needed).length;
}
