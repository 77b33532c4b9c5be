const MAX_FRAMES_IN_FLIGHT = 2;
/** In ms. A driver that never answers must not freeze the picture. */
const PATIENCE = 3000;

/** Counts the frames that the GPU has yet to finish. Queueing more behind a slow one only makes input lag. */
export class GpuQueue {
  private fences: { readonly sync: WebGLSync; readonly at: number }[] = [];

  /** @param gl Null on WebGL 1, which has no fences. */
  constructor(private readonly gl: WebGL2RenderingContext | null) {}

  isBehind(now: number): boolean {
    const { gl } = this;
    if (!gl) return false;
    this.fences = this.fences.filter(({ sync, at }) => {
      const pending = now - at < PATIENCE && gl.getSyncParameter(sync, gl.SYNC_STATUS) === gl.UNSIGNALED;
      if (!pending) gl.deleteSync(sync);
      return pending;
    });
    return this.fences.length >= MAX_FRAMES_IN_FLIGHT;
  }

  frameSent(now: number): void {
    const sync = this.gl?.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (sync) this.fences.push({ sync, at: now });
    this.gl?.flush();
  }

  /** Fences die with their context. */
  forget(): void {
    this.fences = [];
  }
}
