import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { EXAMPLE, readCampaign, ROUND, settings } from '../support/prize.js';

const read = (changes) => readCampaign(settings(changes));

test('the settings file reads the same as Windows saves it, and numbers as the game reads them', () => {
  const text = readFileSync(`${EXAMPLE}campaign.yaml`, 'utf8');
  const { rules, rewards } = readCampaign(
    `\ufeff${text.replace('winScore: 200', 'winScore: 1.000').replace('600 1200', '2000 3000').replaceAll('\n', '\r\n')}`,
  );
  assert.deepEqual([rules.duration, rules.winScore, rules.rulesVersion], [60, 1000, 2]);
  assert.deepEqual(rewards, readCampaign(text).rewards);
});

test('a date is the same moment however it is typed, and a closing day counts in full', () => {
  const moment = Date.UTC(2030, 5, 30, 16);
  const zoned = ['2030-06-30T16:00Z', '2030-06-30T18:00:00+02:00', '2030-06-30 18:00 +02:00', '2030-06-30 16:00 UTC'];
  const local = ['2030-06-30 18:00', '2030-06-30T18:00'].map((opens) => ({ opens, timeZone: 'Europe/Paris' }));
  for (const changes of [...zoned.map((opens) => ({ opens })), ...local]) {
    assert.match(read(changes).whyClosed(moment - 1), /opens on 30 June 2030/);
    assert.equal(read(changes).whyClosed(moment), undefined);
  }
  const { whyClosed } = read({ closes: '2030-06-30', timeZone: 'Europe/Paris' });
  assert.equal(whyClosed(Date.UTC(2030, 5, 30, 21, 59, 59)), undefined);
  assert.equal(whyClosed(Date.UTC(2030, 5, 30, 22)), 'The contest closed on 30 June 2030 at 23:59 CEST.');
});

test('a setting that is unclear is named', () => {
  for (const [changes, message] of [
    [{ opens: '2030-06-30 18:00' }, /opens .* has no zone/],
    [{ closes: '01/02/2030' }, /closes is "01\/02\/2030"/],
    [{ closes: '2030-02-30', timeZone: 'UTC' }, /closes is "2030-02-30"/],
    [{ opens: '2030-06-02', closes: '2030-06-01', timeZone: 'UTC' }, /after opens/],
    [{ timeZone: 'Paris' }, /timeZone "Paris"/],
    [{ close: '2030-06-30' }, /not "close"/],
    [{ round: { ...ROUND, duration: 'soon' } }, /duration/],
    [{ round: { ...ROUND, theme: 'night' } }, /not "theme"/],
    [{ round: { ...ROUND, endOnWin: 'perhaps' } }, /"perhaps"/],
    [{ round: { ...ROUND, place: 'moon' } }, /place="moon"/],
    [{ round: { ...ROUND, rulesVersion: 1 } }, /rulesVersion should be 2/],
    [{ round: { duration: 60 } }, /rulesVersion should be 2/],
    [{ rewards: { 1: { name: 'A hat', stock: '1.000' } } }, /stock of reward 1 is "1.000"/],
  ])
    assert.throws(() => read(changes), message);
});
