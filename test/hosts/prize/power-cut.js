import assert from 'node:assert/strict';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { openEmbedded, serve } from '../support/prize.js';

const temporary = fs.mkdtempSync(join(tmpdir(), 'prize-'));
after(() => fs.rmSync(temporary, { recursive: true }));

/** Gives a function that copies a folder as a power cut would leave it, with each file as it was last flushed. */
function watchFlushes(t) {
  const { openSync, fsyncSync } = fs;
  const [paths, flushed] = [new Map(), new Map()];
  fs.openSync = (path, ...rest) => {
    const descriptor = openSync(path, ...rest);
    paths.set(descriptor, path);
    return descriptor;
  };
  fs.fsyncSync = (descriptor) => {
    const stats = fs.fstatSync(descriptor);
    if (stats.isFile()) flushed.set(stats.ino, fs.readFileSync(paths.get(descriptor)));
  };
  syncBuiltinESMExports();
  t.after(() => (Object.assign(fs, { openSync, fsyncSync }), syncBuiltinESMExports()));

  return (from, to) => {
    for (const name of ['', ...fs.readdirSync(from, { recursive: true }).sort()]) {
      const stats = fs.statSync(join(from, name));
      if (stats.isDirectory()) fs.mkdirSync(join(to, name), { recursive: true, mode: 0o700 });
      else fs.writeFileSync(join(to, name), flushed.get(stats.ino) ?? '');
    }
  };
}

test('a power cut loses no coupon that PGlite has given, before or after a checkpoint', async (t) => {
  const cutPower = watchFlushes(t);
  const [live, left] = ['live', 'left'].map((name) => join(temporary, name));
  const site = await serve(t, {}, await openEmbedded(live));
  const rounds = [await site.round(), await site.round()];
  const answers = [await site.post('/claim', rounds[0])];
  await site.db.query('CHECKPOINT');
  answers.push(await site.post('/claim', rounds[1]));
  cutPower(join(live, 'database'), join(left, 'database'));

  const restarted = await serve(t, { id: site.campaign.id }, await openEmbedded(left));
  for (const [i, answer] of answers.entries()) {
    assert.match(answer.coupon, /^FISH/);
    assert.deepEqual(await restarted.post('/claim', rounds[i]), answer);
  }
});
