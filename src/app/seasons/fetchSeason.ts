import { packUrl } from '../../content/seasons/packFile';
import { type PackReading, readPack } from '../../content/seasons/readPack';

/** A pack is a few dozen kilobytes. */
const PATIENCE_MS = 20_000;

/** Never rejects. @returns Null if the pack did not arrive, which is worth another try. */
export async function fetchSeason(id: string): Promise<PackReading | null> {
  try {
    // A pack keeps its name from one version to the next.
    const response = await fetch(packUrl(id), { cache: 'no-cache', signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? readPack(id, new Uint8Array(await response.arrayBuffer())) : null;
  } catch {
    return null;
  }
}
