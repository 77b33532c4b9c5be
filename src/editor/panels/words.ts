/** "hotWater" as "Hot water". */
export function words(id: string): string {
  return id.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());
}
