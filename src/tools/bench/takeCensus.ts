import type { CDPSession, Page } from 'playwright-core';

export interface Census {
  readonly heapBytes: number;
  readonly meshes: number;
  readonly textures: number;
  readonly observers: number;
  readonly domNodes: number;
  readonly listeners: number;
}

/** The part of V8's heap snapshot that is read here. `edges` is a flat list with one run of fields for each. */
interface HeapSnapshot {
  readonly snapshot: { readonly meta: { readonly edge_fields: string[]; readonly edge_types: [string[]] } };
  readonly edges: readonly number[];
  readonly strings: readonly string[];
}

async function takeSnapshot(debug: CDPSession): Promise<HeapSnapshot> {
  const chunks: string[] = [];
  debug.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await debug.send('HeapProfiler.takeHeapSnapshot');
  return JSON.parse(chunks.join('')) as HeapSnapshot;
}

/** The build renames classes but not their fields, so each kind is known by a public field of its own. */
function objectsWith(field: string, { snapshot: { meta }, edges, strings }: HeapSnapshot): number {
  const [property, name] = [meta.edge_types[0].indexOf('property'), strings.indexOf(field)];
  let count = 0;
  for (let edge = 0; edge < edges.length; edge += meta.edge_fields.length) {
    if (edges[edge] === property && edges[edge + 1] === name) count++;
  }
  if (count === 0) throw new Error(`No object has the field ${field}. Babylon may have renamed it.`);
  return count;
}

/** What is alive in the page after garbage collection, read through the debugger. */
export async function takeCensus(page: Page): Promise<Census> {
  const debug = await page.context().newCDPSession(page);
  await debug.send('HeapProfiler.collectGarbage');
  const { usedSize } = await debug.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await debug.send('Memory.getDOMCounters');
  const heap = await takeSnapshot(debug);
  await debug.detach();
  return {
    heapBytes: usedSize,
    meshes: objectsWith('definedFacingForward', heap),
    textures: objectsWith('anisotropicFilteringLevel', heap),
    observers: objectsWith('unregisterOnNextCall', heap),
    domNodes: nodes,
    listeners: jsEventListeners,
  };
}
