// Reads campaign.yaml. A setting that is unclear stops the server, since a guess could cost prizes.
import { DateTime, Info } from 'luxon';
import { parse } from 'yaml';
import { Round } from './game.js';

function need(condition, message) {
  if (!condition) throw new Error(message);
}

function section(name, given, keys) {
  need(given && typeof given === 'object', `${name} should hold these settings: ${keys.join(', ')}.`);
  for (const key of Object.keys(given)) need(keys.includes(key), `${name} takes ${keys.join(', ')}, but not "${key}".`);
  return given;
}

function count(name, text = '') {
  need(/^\d{1,9}$/.test(text), `${name} is "${text}". Write a whole number in digits alone, such as 1000.`);
  return Number(text);
}

function date(name, text, timeZone) {
  if (!text) return undefined;
  const read = (zone) => [DateTime.fromISO(text, { zone }), DateTime.fromSQL(text, { zone })].find((at) => at.isValid);
  const moment = /^\d{4}-\d\d-\d\d/.test(text) && read(timeZone || 'UTC');
  need(moment, `${name} is "${text}". Write a date such as 2027-06-30, 2027-06-30 18:00 or 2027-06-30T18:00+02:00.`);
  // Left to the machine's own zone, the campaign would move when it is deployed.
  need(timeZone || +moment === +read('UTC+1'), `${name} "${text}" has no zone. Set timeZone, such as Europe/London.`);
  return name === 'closes' && text.length === 10 ? moment.endOf('day') : moment;
}

function readRound(given) {
  section('round', given, ['rulesVersion', 'duration', 'winScore', 'stars', 'endOnWin', 'place', 'roster', 'species']);
  const { duration, winScore, endOnWin, ruleset, warnings } = new Round({ ...given, seed: 'any' }).rules;
  need(!warnings.length, warnings.join(' '));
  // The element plays only the newest rules, so after an upgrade every win would be refused.
  const { version } = new Round({ seed: 'any' }).rules.ruleset;
  need(given.rulesVersion && ruleset.version === version, `rulesVersion should be ${version}, which this game plays.`);
  return { ...given, duration, winScore, endOnWin, rulesVersion: version };
}

function readReward([stars, reward]) {
  const { name, stock } = section(`Reward ${stars}`, reward, ['name', 'stock']);
  need(name && typeof name === 'string', `Reward ${stars} needs a name.`);
  return { stars: Number(stars), name, stock: count(`The stock of reward ${stars}`, stock) };
}

export function readCampaign(yaml) {
  // Every value stays text, or YAML would make 1 of "1.000" before the game could read it.
  const given = parse(yaml, { schema: 'failsafe' });
  section('The file', given, ['id', 'opens', 'closes', 'timeZone', 'daysToClaim', 'round', 'rewards']);
  const { id, timeZone } = given;
  need(id && typeof id === 'string', 'The campaign needs an id, such as summer-2027.');
  need(!timeZone || Info.normalizeZone(timeZone).isValid, `timeZone "${timeZone}" is unknown. Try Europe/London.`);
  const [opens, closes] = ['opens', 'closes'].map((name) => date(name, given[name], timeZone));
  need(!(opens >= closes), 'closes should come after opens.');
  const days = count('daysToClaim', given.daysToClaim || '7');
  const shown = (moment) => moment.toFormat("d MMMM y 'at' HH:mm ZZZZ", { locale: 'en-GB' });

  return {
    id,
    rules: readRound(given.round),
    rewards: Object.entries(section('rewards', given.rewards, ['1', '2', '3'])).map(readReward),
    lastClaim: closes?.plus({ days }).toMillis() ?? Infinity,
    /** Why no round can begin at this time, if none can. */
    whyClosed(now) {
      if (now < opens) return `The contest opens on ${shown(opens)}.`;
      if (now > closes) return `The contest closed on ${shown(closes)}.`;
    },
  };
}
