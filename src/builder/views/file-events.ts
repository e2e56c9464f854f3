/** Hands over the files that were picked, and empties the picker so that the same ones can be picked again. */
export function onPick(take: (files: File[]) => unknown): (event: Event) => void {
  return ({ target }) => {
    const picker = target as HTMLInputElement;
    const files = [...picker.files!];
    picker.value = '';
    if (files.length) take(files);
  };
}

export function onDrop(take: (files: File[]) => unknown): (event: DragEvent) => void {
  return (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (!files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take(files);
  };
}

/** Takes the files that are dropped anywhere in a window, which the browser would otherwise go and show. */
export function acceptDrops(target: Window, take: (files: File[]) => unknown): void {
  target.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  target.addEventListener('drop', onDrop(take));
}
