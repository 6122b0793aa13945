export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function whenPlayed(isoDate: string): string {
  return WHEN.format(new Date(isoDate));
}

export function listed(items: string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}
