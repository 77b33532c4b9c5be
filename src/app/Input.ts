import type { Gui } from '../gui/Gui';
import type { FrameClock } from '../platform/FrameClock';
import type { InputDevice, KeyPress } from '../platform/input/events';
import { Gamepads } from '../platform/input/Gamepads';
import { listenToKeys } from '../platform/input/listenToKeys';
import { listenToPointers } from '../platform/input/listenToPointers';
import { PointerLock } from '../platform/input/PointerLock';

/** Feeds keys, pointers and gamepads to the GUI, and tells it which device is in use. */
export class Input {
  readonly lock: PointerLock;
  readonly pads: Gamepads;
  /** When the input being handled really happened, on the `performance.now()` clock. */
  timeStamp = 0;
  /** What the input being handled came from. The GUI hears of a pointer's device only once its press is done. */
  device: InputDevice = 'mouse';

  constructor(
    canvas: HTMLCanvasElement,
    private readonly gui: Gui,
    frames: FrameClock,
  ) {
    this.lock = new PointerLock(canvas);
    this.pads = new Gamepads((key) => this.onKey(key));
    this.use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse');
    frames.each((_, now) => this.pads.poll(now));
    // A click under pointer lock reaches no other listener here.
    canvas.addEventListener('pointerdown', ({ timeStamp }) => (this.timeStamp = timeStamp));
    listenToKeys((key) => this.onKey(key));
    listenToPointers(canvas, {
      onPointer: (touch) => {
        this.timeStamp = touch.timeStamp;
        this.device = touch.isFinger ? 'touch' : 'mouse';
        gui.pointer(touch);
        // Only after the press is done, since a change of device can move what is under the pointer.
        if (touch.phase === 'up') this.use(this.device);
        canvas.style.cursor = gui.isOverButton ? 'pointer' : '';
      },
      onWheel: (at, deltaY) => gui.wheel(at, deltaY),
    });
  }

  private onKey(key: KeyPress): boolean {
    this.timeStamp = key.timeStamp;
    if (key.down) this.use(key.source === 'keyboard' ? 'keyboard' : 'pad');
    return this.gui.key(key);
  }

  private use(device: InputDevice): void {
    this.device = device;
    if (device !== this.gui.viewport.device) this.gui.prefer({ device });
  }
}
