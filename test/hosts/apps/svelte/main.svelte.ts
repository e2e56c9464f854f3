import { mount, unmount } from 'svelte';
import Game from './game.svelte';

const props = $state({ target: 300 });
const app = mount(Game, { target: document.querySelector('#app')!, props });

Object.assign(window, { setTarget: (target: number) => (props.target = target), unmount: () => unmount(app) });
