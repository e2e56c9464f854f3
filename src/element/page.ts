/** In a window that has lost the focus, no element counts as having it. */
export function holdsFocus(element: Element): boolean {
  return element.matches(':focus-within') && element.ownerDocument.hasFocus();
}

/** Whether it is on a page, in a tab that is showing. */
export function isOnShow(element: Element): boolean {
  return element.isConnected && !element.ownerDocument.hidden;
}

/** Safari refuses the focus to an iframe that was never touched, and its keys are then dead. */
export function inUnfocusedFrame({ ownerDocument: page }: Element): boolean {
  return page.defaultView?.parent !== page.defaultView && !page.hasFocus();
}

/** The element and all that it is inside, through shadow roots too. */
export function withAncestors(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  return parent ? [element, ...withAncestors(parent)] : [element];
}

/** Whether the browser has what came last to Safari 16.4, Chrome 111 and Firefox 121 of all that the game needs. */
export function browserIsRecent(): boolean {
  return (
    'OffscreenCanvas' in globalThis &&
    'userActivation' in navigator &&
    CSS.supports('selector(:has(a)) and (color: color-mix(in srgb, red, red))')
  );
}
