declare module 'zzfx' {
  export function zzfx(...parameters: number[]): void;
  export const ZZFX: { audioContext: AudioContext };
}
