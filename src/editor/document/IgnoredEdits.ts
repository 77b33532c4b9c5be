/** What the inspector announces when one of its controls is used. */
export interface PropertyChange {
  readonly entity: unknown;
  readonly propertyKey: PropertyKey;
  readonly oldValue: unknown;
  readonly newValue: unknown;
}

function describe({ entity, propertyKey }: PropertyChange): string {
  const { name, getClassName } = Object(entity) as { name?: string; getClassName?: () => string };
  const words = String(propertyKey).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return `"${words}" of ${name ? `"${name}"` : `the ${getClassName?.call(entity) ?? 'scene'}`}`;
}

/** The inspector has many more controls than the file has fields. One that left the file as it was cannot be saved. */
export class IgnoredEdits {
  private pending = new Map<string, PropertyChange>();
  /** The value that each had before it was touched. */
  private readonly ignored = new Map<string, unknown>();

  get phrases(): string[] {
    return [...this.ignored.keys()];
  }

  note(change: PropertyChange): void {
    const first = this.pending.get(describe(change)) ?? change;
    this.pending.set(describe(change), { ...change, oldValue: first.oldValue });
  }

  /** Call it each time the scene has been compared with its last step. */
  judge(fileChanged: boolean): void {
    for (const [phrase, { oldValue, newValue }] of this.pending) {
      const original = this.ignored.has(phrase) ? this.ignored.get(phrase) : oldValue;
      if (fileChanged || String(original ?? false) === String(newValue)) this.ignored.delete(phrase);
      else this.ignored.set(phrase, original);
    }
    this.pending = new Map();
  }
}
