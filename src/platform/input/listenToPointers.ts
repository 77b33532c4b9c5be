import type { PointerTouch } from './events';

const PHASES = {
  pointerdown: 'down',
  pointermove: 'move',
  pointerup: 'up',
  pointercancel: 'cancel',
  pointerleave: 'cancel',
} as const;
const WHEEL_LINE_PIXELS = 32;

export interface PointerListener {
  onPointer(touch: PointerTouch): void;
  onWheel(at: { x: number; y: number }, deltaY: number): void;
}

/** Keeps a drag going outside the window. */
function capture(canvas: HTMLCanvasElement, pointerId: number): void {
  try {
    canvas.setPointerCapture(pointerId);
  } catch {
    // It is refused while a pointer lock is on its way, and the drag then simply ends at the edge.
  }
}

/** Reports pointers in CSS pixels. Under pointer lock there is no cursor, so no press is reported. */
export function listenToPointers(canvas: HTMLCanvasElement, listener: PointerListener): void {
  for (const type of Object.keys(PHASES) as (keyof typeof PHASES)[]) {
    canvas.addEventListener(type, (event) => {
      const locked = document.pointerLockElement === canvas && event.pointerType === 'mouse';
      if (type === 'pointerdown') {
        if (locked || event.button !== 0) return;
        // The press takes its focus from the GUI, but the frame must have it, or an embedded game hears no keys.
        window.focus();
        capture(canvas, event.pointerId);
      }
      // A slow frame merges many moves into one event, and a drawn stroke needs them all.
      const merged = type === 'pointermove' && 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
      for (const { clientX, clientY, timeStamp } of merged.length > 0 ? merged : [event]) {
        const isFinger = event.pointerType !== 'mouse';
        const phase = locked ? 'cancel' : PHASES[type];
        listener.onPointer({ phase, id: event.pointerId, isFinger, x: clientX, y: clientY, timeStamp });
      }
    });
  }
  canvas.addEventListener(
    'wheel',
    (event) => {
      if (event.ctrlKey) return;
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PIXELS;
      listener.onWheel({ x: event.clientX, y: event.clientY }, event.deltaY * pixels);
    },
    { passive: false },
  );
  // Without this a click would take the focus off the DOM mirror.
  canvas.addEventListener('mousedown', (event) => event.preventDefault());
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}
