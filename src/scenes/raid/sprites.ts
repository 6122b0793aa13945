export function raidSprite(name: string): string {
  return `sprites/raid/${name}.svg`;
}
