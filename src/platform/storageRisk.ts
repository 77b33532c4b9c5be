/** `framed`: storage ends with the visit. `expires`: it is erased after seven days without a visit. */
export type StorageRisk = 'framed' | 'expires';

function isInForeignFrame(): boolean {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** No API tells of these rules, so this goes by the engine: WebKit is Safari, and every browser on iOS. */
export function storageRisk(): StorageRisk | null {
  const { userAgent } = navigator;
  if (__PLATFORM__ !== 'web' || !userAgent.includes('AppleWebKit') || /Chrom(e|ium)|Android/.test(userAgent))
    return null;
  if (isInForeignFrame()) return 'framed';
  return matchMedia('(display-mode: browser)').matches ? 'expires' : null;
}

/** Asks the browser not to evict the save when the disk runs low. Plain HTTP has no such API. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}
