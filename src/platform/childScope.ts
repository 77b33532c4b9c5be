/** A lifetime that can end by itself, and ends with its parent. `AbortSignal.any` would need iOS 17.4. */
export function childScope(parent: AbortSignal): AbortController {
  const child = new AbortController();
  if (parent.aborted) child.abort();
  parent.addEventListener('abort', () => child.abort(), { signal: child.signal });
  return child;
}

/** Gives lifetimes one after another, each of which ends the one before. */
export function stepsWithin(parent: AbortSignal): () => AbortSignal {
  let step: AbortController | undefined;
  return () => {
    step?.abort();
    return (step = childScope(parent)).signal;
  };
}
