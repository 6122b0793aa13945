export type Bytes = Uint8Array<ArrayBuffer>;

export function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Bytes {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
}

export async function deflate(data: Blob): Promise<Bytes> {
  return new Uint8Array(await new Response(data.stream().pipeThrough(new CompressionStream('deflate'))).arrayBuffer());
}

/** Gives null at the size limit, so that a small input cannot force a large allocation. */
export async function inflate(data: Blob, maxBytes: number): Promise<Blob | null> {
  const reader = data.stream().pipeThrough(new DecompressionStream('deflate')).getReader();
  const chunks: Bytes[] = [];
  for (let size = 0; size <= maxBytes; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return null;
}
