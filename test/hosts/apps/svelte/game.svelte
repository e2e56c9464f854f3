<script lang="ts">
  import 'fishing-time/svelte';

  let { target }: { target: number } = $props();
  let last = $state('');
  let result = $state('');
</script>

<fishing-time
  duration={20}
  winScore={target}
  seed="harbour"
  muted
  oncatch={(event) => (last = event.detail.name)}
  ongameover={(event) => (result = event.detail.result)}
></fishing-time>
<p id="last">{last}</p>
<p id="result">{result}</p>
