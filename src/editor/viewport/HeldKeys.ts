/** The movement keys that are down, by their place on the keyboard, which a Korean input method leaves alone. */
export class HeldKeys {
  private readonly down = new Set<string>();

  constructor(target: HTMLElement, signal?: AbortSignal) {
    const press = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) this.down.clear();
      else this.down.add(event.code);
    };
    target.addEventListener('keydown', press, { signal });
    target.addEventListener('keyup', ({ code }) => this.down.delete(code), { signal });
    target.addEventListener('blur', () => this.down.clear(), { signal });
  }

  get right(): number {
    return this.any('KeyD', 'ArrowRight') - this.any('KeyA', 'ArrowLeft');
  }

  get forward(): number {
    return this.any('KeyW', 'ArrowUp') - this.any('KeyS', 'ArrowDown');
  }

  get up(): number {
    return this.any('KeyE') - this.any('KeyQ');
  }

  get isHurried(): boolean {
    return this.any('ShiftLeft', 'ShiftRight') > 0;
  }

  private any(...codes: readonly string[]): number {
    return Number(codes.some((code) => this.down.has(code)));
  }
}
