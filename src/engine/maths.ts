export const STEPS_PER_SECOND = 60;
export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

export function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** Moves towards a goal by at most `limit`. */
export function approach(value: number, goal: number, limit: number): number {
  return clamp(goal, value - limit, value + limit);
}

/** A polynomial sine, within 1e-7. `Math.sin` differs in its last digits between engines; this does not. */
export function sine(radians: number): number {
  const halfTurns = Math.round(radians / Math.PI);
  const x = radians - halfTurns * Math.PI;
  const xx = x * x;
  const value = x * (1 - (xx / 6) * (1 - (xx / 20) * (1 - (xx / 42) * (1 - (xx / 72) * (1 - xx / 110)))));
  return halfTurns % 2 ? -value : value;
}

export function cosine(radians: number): number {
  return sine(radians + Math.PI / 2);
}
