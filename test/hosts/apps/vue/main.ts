import { createApp, h, ref } from 'vue';
import Game from './game.vue';

const target = ref(300);
const app = createApp(() => h(Game, { target: target.value }));
app.mount('#app');

Object.assign(window, { setTarget: (value: number) => (target.value = value), unmount: () => app.unmount() });
