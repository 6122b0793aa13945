/** Notes each sound that the page starts, with the gain that it passes through on its way to the speakers. */
function watchAudio() {
  const outputs = new Map();
  const sources = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (next) {
    outputs.set(this, next);
    return connect.call(this, next);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    const source = { node: this, isPlaying: true };
    sources.push(source);
    this.addEventListener('ended', () => Object.assign(source, { isPlaying: false }));
    start.apply(this, given);
  };
  const gainFrom = (node) =>
    node instanceof AudioDestinationNode ? 1 : node ? (node.gain?.value ?? 1) * gainFrom(outputs.get(node)) : 0;
  window.soundsStarted = () =>
    sources.map(({ node, isPlaying }) => ({
      isMusic: node.loop,
      isPlaying: isPlaying && node.context.state === 'running',
      seconds: node.buffer.duration,
      gain: Number(gainFrom(node).toFixed(3)),
    }));
}

/** Call it before the page opens. */
export async function listenTo(page) {
  await page.addInitScript(watchAudio);
  const started = () => page.evaluate(() => window.soundsStarted());
  return {
    music: async () => (await started()).filter(({ isMusic }) => isMusic),
    effects: async () => (await started()).filter(({ isMusic }) => !isMusic),
  };
}
