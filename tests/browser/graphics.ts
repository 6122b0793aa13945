/** Makes the game draw with WebGL, as on any phone. Without a graphics card it would choose the 2D canvas. */
export function useWebGl(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    };
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
    };
  });
}

function trackPictures() {
  const canvases = [];
  const textures = new Set();
  const { createElement } = document;
  document.createElement = (...given) => {
    const element = createElement.apply(document, given);
    if (element instanceof HTMLCanvasElement) canvases.push(new WeakRef(element));
    return element;
  };
  const { createTexture, deleteTexture } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.createTexture = function () {
    const texture = createTexture.call(this);
    textures.add(texture);
    return texture;
  };
  WebGL2RenderingContext.prototype.deleteTexture = function (texture) {
    textures.delete(texture);
    deleteTexture.call(this, texture);
  };
  window.countPictures = () => {
    const alive = canvases.flatMap((canvas) => canvas.deref() ?? []);
    const bytes = alive.reduce((total, { width, height }) => total + 4 * width * height, 0);
    return { canvases: alive.length, megabytes: bytes / 2 ** 20, textures: textures.size };
  };
}

/** Call it before the page opens. It returns a function that collects the garbage, and measures what is left. */
export async function watchMemory(page) {
  await page.addInitScript(trackPictures);
  const devTools = await page.context().newCDPSession(page);
  return async () => {
    for (let pass = 0; pass < 3; pass++) await devTools.send('HeapProfiler.collectGarbage');
    const { usedSize } = await devTools.send('Runtime.getHeapUsage');
    return { heapMegabytes: usedSize / 2 ** 20, ...(await page.evaluate(() => window.countPictures())) };
  };
}

/** Waits until the scene has drawn what it was last told. */
export function drawn(page) {
  return page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
}
