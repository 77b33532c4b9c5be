const PULSE_MS = { light: 8, medium: 20, heavy: 45 };

export class Haptics {
  enabled = true;

  pulse(strength: keyof typeof PULSE_MS): void {
    // Before the first tap, Chrome logs an error instead of vibrating.
    const allowed = 'vibrate' in navigator && navigator.userActivation?.hasBeenActive !== false;
    if (this.enabled && allowed) navigator.vibrate(PULSE_MS[strength]);
  }
}
