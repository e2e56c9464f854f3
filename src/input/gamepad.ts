/** Buttons of the standard layout, by what they mean here. */
const BUTTONS = { press: [0, 2, 5, 7], back: [1], pause: [9], up: [12], down: [13], left: [14], right: [15] };
const DEAD_ZONE = 0.5;

export type PadAction = keyof typeof BUTTONS;

export function connectedPads(): Gamepad[] {
  try {
    return [...navigator.getGamepads()].filter((pad) => !!pad);
  } catch {
    // Missing on insecure pages, and forbidden in some iframes.
    return [];
  }
}

/** What is being held on a pad, counting its left stick as the d-pad. */
export function heldOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): PadAction[] {
  const stick: Partial<Record<PadAction, number>> = { left: -x, right: x, up: -y, down: y };
  return (Object.keys(BUTTONS) as PadAction[]).filter(
    (action) => (stick[action] ?? 0) > DEAD_ZONE || BUTTONS[action].some((index) => buttons[index]?.pressed),
  );
}

export function rumble(pad: Gamepad | undefined, strength: number): void {
  // Firefox has no actuator, and some pads refuse the effect.
  pad?.vibrationActuator
    ?.playEffect('dual-rumble', { duration: 180, strongMagnitude: strength, weakMagnitude: 0.6 })
    .catch(() => {});
}
