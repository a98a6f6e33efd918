// Draws the characters that the page's own fonts lack, with the browser's.

let glyphPad = null;

/** Gives the members of a `platform::Glyph`. A coloured emoji comes out in shades of the ink. */
function drawGlyph(codePoint, pixels) {
  glyphPad ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  const character = String.fromCodePoint(codePoint);
  const pen = { font: `${pixels}px system-ui, sans-serif`, fillStyle: 'white' };
  const box = Object.assign(glyphPad, pen).measureText(character);
  const left = Math.floor(-box.actualBoundingBoxLeft) - 1;
  const top = Math.floor(-box.actualBoundingBoxAscent) - 1;
  const width = Math.ceil(box.actualBoundingBoxRight) + 1 - left;
  const height = Math.ceil(box.actualBoundingBoxDescent) + 1 - top;
  Object.assign(glyphPad.canvas, { width, height }); // This also clears it, and forgets the pen.
  Object.assign(glyphPad, pen).fillText(character, -left, -top);
  const { data } = glyphPad.getImageData(0, 0, width, height);
  const brightness = (at) => (Math.max(data[at], data[at + 1], data[at + 2]) * data[at + 3]) / 255;
  const opacity = Uint8Array.from({ length: width * height }, (_, pixel) => brightness(4 * pixel));
  return { advance: box.width, left, top, width, height, opacity };
}
