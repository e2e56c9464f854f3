import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

/** A site on loopback: the files of a folder (the build, unless told), and pages that a test adds. */
export async function startSite(folder = `${ROOT}dist`) {
  const files = sirv(folder, { dev: true });
  const added = new Map([['/favicon.ico', { body: '' }]]);
  const requests = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const page = added.get(pathname);
    requests.push(pathname);
    if (page) response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers }).end(page.body);
    else files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    /** The paths that have been asked for. */
    requests,
    /** Serves `body` and returns its address. */
    add(body, headers = {}, path = `/page-${added.size}`) {
      added.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
