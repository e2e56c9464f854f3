// Without HTTPS, or with storage blocked, there is no worker, and the site works online as before.
addEventListener('load', async () => {
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch {
    // Nothing for a player to do about it.
  }
});
