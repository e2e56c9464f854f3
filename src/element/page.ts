/** In a window that has lost the focus, no element counts as having it. */
export function holdsFocus(element: Element): boolean {
  return element.matches(':focus-within') && element.ownerDocument.hasFocus();
}

/** Whether it is on a page, in a tab that is showing. */
export function isOnShow(element: Element): boolean {
  return element.isConnected && !element.ownerDocument.hidden;
}
