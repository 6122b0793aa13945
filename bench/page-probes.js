// Runs in the page before the game does, and gives it WebGL, a stepped clock and a count of its canvases.
{
  // Without a graphics card the game would choose the 2D canvas.
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
    if (context instanceof WebGL2RenderingContext && !context.isEnabled(context.SCISSOR_TEST)) {
      // Every call is still made, but no time goes on filling pixels in software.
      context.enable(context.SCISSOR_TEST);
      context.scissor(0, 0, 1, 1);
    }
    return context;
  };
  const { getExtension } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getExtension = function (name) {
    return name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
  };
}

{
  const canvases = [];
  const { createElement } = document;
  document.createElement = (...given) => {
    const element = createElement.apply(document, given);
    if (element instanceof HTMLCanvasElement) canvases.push(new WeakRef(element));
    return element;
  };
  window.canvasBytes = () =>
    canvases.flatMap((canvas) => canvas.deref() ?? []).reduce((sum, { width, height }) => sum + 4 * width * height, 0);
}

{
  const realFrame = requestAnimationFrame.bind(window);
  const [frames, timers] = [new Map(), new Map()];
  let lastId = 1e6;
  let now;

  const takeOver = () => {
    const { cancelAnimationFrame, clearTimeout } = window;
    now = performance.now();
    performance.now = () => now;
    window.requestAnimationFrame = (run) => frames.set(++lastId, run) && lastId;
    window.cancelAnimationFrame = (id) => frames.delete(id) || cancelAnimationFrame(id);
    window.setTimeout = (run, delay = 0) => timers.set(++lastId, { run, due: now + delay }) && lastId;
    window.clearTimeout = (id) => timers.delete(id) || clearTimeout(id);
  };

  const frame = (duration) => {
    now += duration;
    for (const [id, { run, due }] of [...timers]) if (due <= now && timers.delete(id)) run();
    for (const [id, run] of [...frames]) if (frames.delete(id)) run(now);
  };

  // From the first step on, time passes only by steps, so every build is given the same frames on any machine.
  // Each is the callback of a real frame, which the browser counts as script.
  window.step = (count, duration) => {
    if (now === undefined) takeOver();
    for (let index = 0; index < count; index++) realFrame(() => frame(duration));
    return new Promise(realFrame);
  };
}
