// The visitor's choices on this page. Where storage is refused, they last until the page is left.
const KEY = 'fishing-time-demo';

export function recall() {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY)) };
  } catch {
    return {};
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), [name]: value }));
  } catch {
    // Nothing for a visitor to do about it.
  }
}
