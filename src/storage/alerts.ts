/** Something about stored data that the player must be told. `what` reads as the subject of a sentence. */
export type StorageAlert =
  | { kind: 'cannot-save' }
  | { kind: 'saving-again' }
  | { kind: 'missing' | 'newer'; what: string }
  | { kind: 'damaged'; what: string; reason: string };

let listener: (alert: StorageAlert) => void = () => {};

export function onStorageAlert(listen: (alert: StorageAlert) => void): void {
  listener = listen;
}

export function sendAlert(alert: StorageAlert): void {
  listener(alert);
}

let writeListener: (keys: string[]) => void = () => {};

/** The listener is told the keys of each transaction that this tab commits. */
export function onWrite(listen: (keys: string[]) => void): void {
  writeListener = listen;
}

export function announceWrite(keys: string[]): void {
  writeListener(keys);
}
