'use client';
import 'fishing-time/react';
import type { FishingTime } from 'fishing-time';
import { useEffect, useRef, useState } from 'react';

export function Game({ target }: { target: number }) {
  const game = useRef<FishingTime>(null);
  const [last, setLast] = useState('');
  const [result, setResult] = useState('');
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    game.current?.addEventListener('catch', (event) => setLast(event.detail.name), options);
    game.current?.addEventListener('gameover', (event) => setResult(event.detail.result), options);
    return () => listening.abort();
  }, []);
  return (
    <>
      <fishing-time ref={game} duration={20} win-score={target} seed="harbour" muted />
      <p id="last">{last}</p>
      <p id="result">{result}</p>
    </>
  );
}
