/** False for the download, opened from disk. */
export const onTheWeb = location.protocol.startsWith('http');

// Not in the pages' markup, because a browser reports an error for a manifest on disk.
if (onTheWeb) {
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href: 'manifest.json' }));
  // Without HTTPS, or with storage blocked, there is no worker, and the site works online as before.
  addEventListener('load', async () => {
    try {
      await navigator.serviceWorker.register('service-worker.js');
    } catch {
      // Nothing for a player to do about it.
    }
  });
}
