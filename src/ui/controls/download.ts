export function download(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  // The URL is revoked late, because some browsers read it only after their own prompt.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function jsonFile(value: unknown): Blob {
  return new Blob([JSON.stringify(value, null, 2), '\n'], { type: 'application/json' });
}

export function downloadJson(name: string, value: unknown): void {
  download(`${name}.json`, jsonFile(value));
}
