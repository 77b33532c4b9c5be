import { parseArgs } from 'node:util';

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** A browser keeps a save for each address, so the default never moves, not even when it is busy. */
export const DEFAULT_ADDRESS: Address = { host: '127.0.0.1', port: 7530 };
const LAST_PORT = 65_535;

export function readServeOptions(args: readonly string[]): Address & { readonly help: boolean } {
  const { values } = parseArgs({
    args: [...args],
    options: {
      port: { type: 'string', short: 'p', default: String(DEFAULT_ADDRESS.port) },
      host: { type: 'string', default: DEFAULT_ADDRESS.host },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { port, help } = values;
  if (!/^\d+$/.test(port) || Number(port) > LAST_PORT) {
    throw new Error(`--port must be a whole number from 0 to ${LAST_PORT}, not "${port}".`);
  }
  const host = values.host.replace(/^\[(.*)\]$/, '$1');
  // Node would take an empty host to mean every interface.
  if (!/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f:.]*(%\w+)?)$/i.test(host)) {
    throw new Error(`--host must be a name or an address, such as localhost or 0.0.0.0, not "${values.host}".`);
  }
  return { host, port: Number(port), help };
}
