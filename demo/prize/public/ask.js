/** The server's own last words. Any other failure, such as a proxy's, is worth another try. */
const FINAL = [400, 403, 409, 410, 413, 422];

/** Gives the server's answer, which may be `{ error }`. Throws if there is none yet. */
export async function ask(path, body) {
  const post = body && { method: 'POST', body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(path, { ...post, cache: 'no-store', signal: AbortSignal.timeout(10_000) });
  const answer = await response.json();
  if (response.ok || (FINAL.includes(response.status) && answer.error)) return answer;
  throw new Error(`${path} answered ${response.status}`);
}

/** Repeats the work until it succeeds: ever more slowly, but at once when the network returns. */
export async function persist(work, onFailure) {
  for (let waitMs = 1000; ; waitMs = Math.min(waitMs * 2, 30_000)) {
    try {
      return await work();
    } catch {
      onFailure?.();
    }
    await new Promise((resolve) => {
      // By chance, so that pages do not all return together after an outage.
      setTimeout(resolve, waitMs * (0.5 + Math.random() / 2));
      addEventListener('online', resolve, { once: true });
    });
  }
}
