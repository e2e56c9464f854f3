/* global BUILD -- the site's files and their hash, from build.js */
// The network comes first, so nobody online sees an old build. The copy made at installation serves when it fails or stalls.
const { scope } = self.registration;
// Caches belong to the origin, which other sites and other copies of this one may share.
const PREFIX = `fishing-time ${scope} `;
const CACHE = PREFIX + BUILD.version;

const PATIENCE_MS = 2500;
/** After one stall, the rest of that page's files do not each wait for the network again. */
const STALL_MEMORY_MS = 10_000;
let stalledAt = -Infinity;

/** The file that an address means. Some hosts drop the `.html` from a page's name. */
function fileAt(url) {
  const name = url.startsWith(scope) && (url.slice(scope.length).replace(/[?#].*/, '') || 'index');
  return BUILD.files.find((file) => file === name || file === `${name}.html`);
}

/** A copy that has forgotten any redirect, and that the page's memory cache will not reuse without asking here. */
function plain({ body, headers: given }) {
  const headers = new Headers(given);
  headers.set('cache-control', 'no-cache');
  return new Response(body, { headers });
}

async function keepCopy() {
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: 'no-cache' })));
  await self.skipWaiting();
}

async function dropOldCopies() {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/** The whole file, because a connection can stall after the headers too. */
async function download(request) {
  const response = await fetch(request, { cache: 'no-cache' });
  await response.clone().arrayBuffer();
  return response;
}

async function answer(request, file) {
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (kept && Date.now() - stalledAt < STALL_MEMORY_MS) return plain(kept);
  const stall = new Promise((resolve) => kept && setTimeout(resolve, PATIENCE_MS, 'stalled'));
  const fresh = await Promise.race([download(request).catch(() => undefined), stall]);
  if (fresh === 'stalled') stalledAt = Date.now();
  else if (fresh && fresh.status < 500) return fresh.status === 200 && !fresh.redirected ? plain(fresh) : fresh;
  return kept ? plain(kept) : (fresh ?? Response.error());
}

self.addEventListener('install', (event) => event.waitUntil(keepCopy()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldCopies()));
self.addEventListener('fetch', (event) => {
  const file = event.request.method === 'GET' && fileAt(event.request.url);
  if (file) event.respondWith(answer(event.request, file));
});
