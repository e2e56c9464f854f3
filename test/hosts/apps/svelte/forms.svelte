<script lang="ts">
  import type { FishingTime } from 'fishing-time/svelte';

  let game: FishingTime | undefined = $state();
</script>

<fishing-time duration="1:30" win-score="1,000" end-on-win="false" theme="Night"></fishing-time>
<fishing-time seed={7} endOnWin duration={undefined} storage={null}></fishing-time>
<fishing-time bind:this={game} class="wide" lang="fr" onscore={() => game?.pause()}>
  Fishing Time needs JavaScript.
</fishing-time>
<fishing-time>
  <fishing-species name="Mug" points={200} src="mug.png" escape-rate="2" lanes="deep bottom" schools></fishing-species>
</fishing-time>
