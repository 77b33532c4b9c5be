import { packFile, packUrl } from '../../content/seasons/packFile';
import { type PackReading, readPack } from '../../content/seasons/readPack';

/** Never rejects: a pack that does not arrive is one more kind of bad pack. */
export async function fetchSeason(id: string): Promise<PackReading> {
  const failed = (cause: string): PackReading => ({
    problems: [{ file: packFile(id), field: '', message: `could not be downloaded (${cause})` }],
  });
  try {
    // A pack keeps its name from one version to the next.
    const response = await fetch(packUrl(id), { cache: 'no-cache' });
    return response.ok ? readPack(id, new Uint8Array(await response.arrayBuffer())) : failed(`HTTP ${response.status}`);
  } catch (error) {
    return failed((error as Error).message);
  }
}
