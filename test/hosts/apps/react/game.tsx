import 'fishing-time/react';
import { useState } from 'react';

export function Game({ target }: { target: number }) {
  const [last, setLast] = useState('');
  const [result, setResult] = useState('');
  return (
    <>
      <fishing-time
        duration={20}
        winScore={target}
        seed="harbour"
        muted
        oncatch={(event) => setLast(event.detail.name)}
        ongameover={(event) => setResult(event.detail.result)}
      />
      <p id="last">{last}</p>
      <p id="result">{result}</p>
    </>
  );
}
