import { Modal } from 'bootstrap';
import 'bootstrap/dist/css/bootstrap.css';
import { CLOSE, GAME, show } from './plain.js';

const modal = await show(
  `<div class="modal" tabindex="-1"><div class="modal-dialog modal-lg"><div class="modal-content">${GAME}${CLOSE}</div></div></div>`,
);
new Modal(modal).show();
window.disturbed = () => !modal.matches('.show');
