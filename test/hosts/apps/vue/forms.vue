<script setup lang="ts">
import 'fishing-time/vue';
import { useTemplateRef } from 'vue';

const game = useTemplateRef('game');
</script>

<template>
  <fishing-time duration="1:30" win-score="1,000" end-on-win="false" theme="Night" />
  <fishing-time :seed="7" end-on-win :duration="undefined" :storage="null" />
  <fishing-time ref="game" class="wide" lang="fr" @click="game?.pause()">Fishing Time needs JavaScript.</fishing-time>
  <fishing-time>
    <fishing-species key="mug" name="Mug" :points="200" src="mug.png" escape-rate="2" lanes="deep bottom" schools />
  </fishing-time>
</template>
