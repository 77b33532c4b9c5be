import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { gameFiles } from './gameFiles';
import { type Address, DEFAULT_ADDRESS, readServeOptions } from './readServeOptions';

const usage = (name: string): string => `Usage: ${name} [--port N] [--host HOST]

Serves 초록잔 카페 (Green Cup Café) for your browser.

  -p, --port N     The port; 0 takes any free one. Default: ${DEFAULT_ADDRESS.port}
      --host HOST  The address; 0.0.0.0 lets your network in. Default: ${DEFAULT_ADDRESS.host}
  -h, --help       Shows this text

The browser keeps a save for each address, so come back to the same one.`;

function whyNotListening({ code, message }: NodeJS.ErrnoException, { host, port }: Address): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is already in use on ${host}. Stop what is using it, or choose another with --port.`;
  }
  if (code === 'EACCES') return `You may not use port ${port}. Choose one above 1023 with --port.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code ?? '')) {
    return `"${host}" is not an address of this machine. Choose another with --host.`;
  }
  return `Cannot listen on ${host}, port ${port}: ${message}`;
}

async function listen(server: Server, address: Address): Promise<Server> {
  await once(server.listen(address.port, address.host), 'listening').catch((cause: NodeJS.ErrnoException) => {
    throw new Error(whyNotListening(cause, address), { cause });
  });
  return server;
}

/** @returns The game's URL. */
async function serve(findGame: () => string, address: Address): Promise<string> {
  // Tried first, so that a busy port is not found only after a build.
  await once((await listen(createServer(), address)).close(), 'close');
  const folder = findGame();
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`There is no built game in ${folder}. Install the package again, with its scripts allowed.`);
  }
  const server = await listen(createServer(gameFiles(folder)), address);
  const host = ['0.0.0.0', '::'].includes(address.host) ? DEFAULT_ADDRESS.host : address.host;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
}

/** @param findGame Gives the folder to serve. It may be slow, so it is asked only once the options are known to be good. */
export async function runServer(name: string, findGame: () => string): Promise<void> {
  try {
    const { help, ...address } = readServeOptions(process.argv.slice(2));
    if (help) return console.log(usage(name));
    console.log(`초록잔 카페 is open at ${await serve(findGame, address)}\nPress Ctrl+C to close it.`);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    console.error(code?.startsWith('ERR_PARSE_ARGS') ? `${message}\n\n${usage(name)}` : message);
    process.exitCode = 1;
  }
}
