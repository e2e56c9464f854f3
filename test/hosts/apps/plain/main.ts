import 'fishing-time';
import type { FishingTime, GameOverDetail } from 'fishing-time';
import type { Round } from 'fishing-time/engine';

const game: FishingTime = document.querySelector('fishing-time')!;
game.duration = '5s';
game.winScore = 300;

game.addEventListener('catch', (event) => console.log(event.detail.points.toFixed()));
document.addEventListener('gameover', (event) => {
  const outcome: GameOverDetail = event.detail;
  document.title = outcome.result;
});

export const scoreOf = (round: Round): number => round.score;
