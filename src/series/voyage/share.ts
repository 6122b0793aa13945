export function share(amount: number, percent: number): number {
  return Math.round((amount * percent) / 100);
}

export function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
