/** Makes a button copy an element's text. The text is selected too, for pages that may not use the clipboard. */
export function copyOnClick(button, source, status) {
  button.addEventListener('click', async () => {
    getSelection().selectAllChildren(source);
    try {
      await navigator.clipboard.writeText(source.textContent);
      status.textContent = 'Copied';
    } catch {
      status.textContent = 'Selected: copy it with your keyboard or menu';
    }
  });
}
