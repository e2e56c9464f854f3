export function pixelsOf(image) {
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, image.width, image.height).data;
}

/** Left, top, right and bottom of what is solidly painted. */
export function inkedBox(image) {
  const data = pixelsOf(image);
  const box = [Infinity, Infinity, 0, 0];
  for (let i = 0; i < data.length / 4; i++) {
    if (data[i * 4 + 3] < 128) continue;
    const [x, y] = [i % image.width, Math.floor(i / image.width)];
    box.splice(0, 4, Math.min(box[0], x), Math.min(box[1], y), Math.max(box[2], x + 1), Math.max(box[3], y + 1));
  }
  return box;
}

/** Relative luminance, as WCAG defines it. */
export function luminance(red, green, blue) {
  const linear = (value) => (value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
