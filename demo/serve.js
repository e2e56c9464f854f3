import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const site = fileURLToPath(new URL('../dist/site', import.meta.url));
const server = createServer(sirv(site, { dev: true }));

// If the usual port is taken, any other will do.
server.once('error', () => server.listen(0, '127.0.0.1'));
server.on('listening', () => console.log(`Fishing Time is at http://127.0.0.1:${server.address().port}/`));
server.listen(process.env.PORT ?? 8000, '127.0.0.1');
