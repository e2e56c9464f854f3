// The last script of a page that the builder made.
import { talkToParent } from './messages.js';

talkToParent(document.querySelector('fishing-time')!);
