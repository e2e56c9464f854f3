// This browser's winning rounds, as { seed, replay, answer }. Each is saved before it is sent.
import { ask, persist } from './ask.js';

/** A key for each round, so that two tabs cannot overwrite each other's. */
const PREFIX = 'prize:';

export function openWallet(onChange) {
  const wallet = { rounds: [], saved: true, claim, name };

  function save(round) {
    try {
      const { seed, replay, answer } = round;
      // A refusal is not saved, so a reload asks again: the shop may have put its cause right.
      localStorage.setItem(PREFIX + seed, JSON.stringify({ seed, replay, answer: answer?.error ? undefined : answer }));
    } catch {
      wallet.saved = false;
    }
    onChange(wallet);
  }

  async function send(round) {
    const { seed, replay } = round;
    round.answer = await persist(
      () => ask('claim', { seed, replay }),
      () => {
        if (round.delayed) return;
        round.delayed = true;
        onChange(wallet);
      },
    );
    save(round);
  }

  function claim({ seed, replay }) {
    const round = { seed, replay };
    wallet.rounds.unshift(round);
    save(round);
    send(round);
  }

  /** The same claim again, with a nickname for the board. Gives the refusal, if there is one. */
  async function name(round, nickname) {
    const answer = await ask('claim', { seed: round.seed, replay: round.replay, nickname });
    if (!answer.error) save(Object.assign(round, { answer }));
    return answer.error;
  }

  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    // A seed begins with its time, so this is the newest first.
    for (const key of keys.sort().reverse()) wallet.rounds.push(JSON.parse(localStorage.getItem(key)));
  } catch {
    wallet.saved = false;
  }
  wallet.rounds.filter(({ answer }) => !answer).forEach(send);
  onChange(wallet);
  return wallet;
}
