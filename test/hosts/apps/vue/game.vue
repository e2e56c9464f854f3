<script setup lang="ts">
import 'fishing-time/vue';
import { ref } from 'vue';

defineProps<{ target: number }>();
const last = ref('');
const result = ref('');
</script>

<template>
  <fishing-time
    :duration="20"
    :win-score="target"
    seed="harbour"
    muted
    @catch="last = $event.detail.name"
    @gameover="result = $event.detail.result"
  />
  <p id="last">{{ last }}</p>
  <p id="result">{{ result }}</p>
</template>
