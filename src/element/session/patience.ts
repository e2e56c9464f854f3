/** Gives what a promise does, or undefined if it takes longer than this. After an abort, no timer is left. */
export function within<T>(
  seconds: number,
  promise: PromiseLike<T>,
  signal: AbortSignal,
): Promise<{ value: T } | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), seconds * 1000);
    signal.addEventListener('abort', () => clearTimeout(timer));
    promise.then((value) => resolve({ value }), reject);
  });
}
