export function chartSprite(name: string): string {
  return `sprites/chart/${name}.svg`;
}
