declare module 'zzfx' {
  export const ZZFX: {
    audioContext: AudioContext;
    sampleRate: number;
    volume: number;
    buildSamples(this: { sampleRate: number; volume: number }, ...parameters: number[]): number[];
    playSamples(channels: number[][], gain: number): void;
  };
}
