/** The lowest slot that none of these has. */
export function freeSlot(taken: readonly { readonly slot: number }[], from = 0): number {
  return taken.some(({ slot }) => slot === from) ? freeSlot(taken, from + 1) : from;
}
