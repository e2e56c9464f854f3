// Tests step many frames in one task, and the browser would paint them all on the CPU. It drops the queued ones when
// the whole canvas is cleared, which changes no pixel if the game's opaque backdrop is about to cover it.
const { prototype } = CanvasRenderingContext2D;
const { drawImage } = prototype;

prototype.drawImage = function (image, ...place) {
  const { width, height, isConnected } = this.canvas;
  const covers =
    image.width === width &&
    image.height === height &&
    isConnected &&
    `${place}` === '0,0' &&
    this.globalAlpha === 1 &&
    this.getTransform().isIdentity &&
    this.getContextAttributes().alpha === false;
  if (covers) this.clearRect(0, 0, width, height);
  drawImage.call(this, image, ...place);
};
