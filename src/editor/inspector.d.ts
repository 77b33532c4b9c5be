export {};

/** The inspector exports these, but its own declarations take them from a package that is not published. */
declare module '@babylonjs/inspector' {
  interface Setting<Value> {
    readonly key: string;
    readonly defaultValue: Value;
  }
  export const SettingsStoreIdentity: unique symbol;
  export interface ISettingsStore {
    readSetting<Value>(setting: Setting<Value>): Value;
    writeSetting<Value>(setting: Setting<Value>, value: Value): void;
  }
}
