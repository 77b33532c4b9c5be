/** The corners of a quad, in the order that `quadIndices` joins them. */
export const QUAD_CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

export function quadIndices(quads: number): number[] {
  return Array.from({ length: quads }, (_, quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)).flat();
}
