import type { Rules } from './rules.js';

/** The scores for one, two and three stars. */
export function starScores({ winScore, stars: [two = winScore * 2, three = winScore * 3] }: Rules): readonly number[] {
  return [winScore, two, three];
}

export function starsFor(score: number, rules: Rules): number {
  return starScores(rules).filter((needed) => score >= needed).length;
}
