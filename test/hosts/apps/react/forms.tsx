import 'fishing-time/react';

export const asText = <fishing-time duration="1:30" win-score="1,000" end-on-win="false" theme="Night" />;
export const asValues = <fishing-time seed={7} endOnWin duration={undefined} storage={null} />;
export const asAnyElement = (
  <fishing-time key="a" className="wide" lang="fr" style={{ width: 400 }} ref={(game) => game?.pause()}>
    Fishing Time needs JavaScript.
  </fishing-time>
);
export const withCatches = (
  <fishing-time>
    <fishing-species key="mug" name="Mug" points={200} src="mug.png" escape-rate="2" lanes="deep bottom" schools />
    {/* @ts-expect-error Points are a number or text. */}
    <fishing-species name="Mug" points />
  </fishing-time>
);
