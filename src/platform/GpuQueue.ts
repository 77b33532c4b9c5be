const MAX_FRAMES_IN_FLIGHT = 2;
/** In animation frames. A driver that never answers must not freeze the picture. */
const PATIENCE = 180;

/** Counts the frames that the GPU has yet to finish. Queueing more behind a slow one only makes input lag. */
export class GpuQueue {
  private fences: { readonly sync: WebGLSync; asked: number }[] = [];

  /** @param gl Null on WebGL 1, which has no fences. */
  constructor(private readonly gl: WebGL2RenderingContext | null) {}

  isBehind(): boolean {
    const { gl } = this;
    if (!gl) return false;
    this.fences = this.fences.filter((fence) => {
      const pending = fence.asked++ < PATIENCE && gl.getSyncParameter(fence.sync, gl.SYNC_STATUS) === gl.UNSIGNALED;
      if (!pending) gl.deleteSync(fence.sync);
      return pending;
    });
    return this.fences.length >= MAX_FRAMES_IN_FLIGHT;
  }

  /** The fence needs no flush: the browser sends it along as it shows the frame. */
  frameSent(): void {
    const sync = this.gl?.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (sync) this.fences.push({ sync, asked: 0 });
  }

  /** Fences die with their context. */
  forget(): void {
    this.fences = [];
  }
}
