import { createPrizeServer } from './server.js';

const server = createPrizeServer().listen(process.env.PORT ?? 0, '127.0.0.1', () => {
  console.log(`The prize example is at http://127.0.0.1:${server.address().port}/`);
});
