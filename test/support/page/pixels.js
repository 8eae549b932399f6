/** The pixels of an element as it is painted, each `[red, green, blue]`, less a share of it on every side. */
export async function pixelsOf(page, selector, inset = 0) {
  const { x, y, width, height } = await (await page.$(selector)).boundingBox();
  const clip = {
    x: x + width * inset,
    y: y + height * inset,
    width: width * (1 - 2 * inset),
    height: height * (1 - 2 * inset),
  };
  const picture = await page.screenshot({ clip, encoding: 'base64', captureBeyondViewport: false });
  return page.evaluate(async (base64) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return Array.from({ length: data.length / 4 }, (_, at) => [...data.slice(at * 4, at * 4 + 3)]);
  }, picture);
}

export const shareOf = (pixels, colour) =>
  pixels.filter((pixel) => pixel.every((value, at) => Math.abs(value - colour[at]) <= 2)).length /
  pixels.length;

function luminance(pixel) {
  const [red, green, blue] = pixel.map((value) =>
    value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast between the ground, which most pixels are, and whatever stands out from it most. */
export function contrastIn(pixels) {
  const levels = pixels.map((pixel) => luminance(pixel) + 0.05).sort((one, other) => one - other);
  const ground = levels[levels.length >> 1];
  return Math.max(ground / levels[0], levels.at(-1) / ground);
}
