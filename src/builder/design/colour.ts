export const USUAL_ACCENT = '#ffc933';

const converter = new OffscreenCanvas(1, 1).getContext('2d')!;

/** Six hex digits for a CSS colour, or a mid grey for one that has no such form. */
export function asHex(colour: string): string {
  converter.fillStyle = colour;
  return /^#/.test(converter.fillStyle) ? converter.fillStyle : '#808080';
}
