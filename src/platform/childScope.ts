/** A lifetime that can end by itself, and ends with its parent. `AbortSignal.any` would need iOS 17.4. */
export function childScope(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  parent.addEventListener('abort', () => child.abort(), { signal: child.signal });
  return child;
}
