import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gameFiles } from '../../../src/tools/serve/gameFiles';

const hash = (algorithm, text, encoding) => createHash(algorithm).update(text).digest(encoding);

/** A static host with its own copy of the build under a sub-path. It can be updated and unplugged. */
export class Host {
  isOnline = true;
  url: string;
  readonly root = mkdtempSync(join(tmpdir(), 'cafe-host-'));
  private readonly folder = join(this.root, 'games/cafe');
  private readonly files = gameFiles(this.root);
  private readonly server = createServer((request, response) => {
    if (!this.isOnline) return void request.socket.destroy();
    this.files(request, response);
  });

  async start() {
    cpSync('dist', this.folder, { recursive: true });
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.server.address().port}/games/cafe/`;
    return this;
  }

  read(file: string) {
    return readFileSync(join(this.folder, file), 'utf8');
  }

  write(file: string, text: string) {
    writeFileSync(join(this.folder, file), text);
  }

  /** Puts up a worker for a build with another id and these files changed. @returns The new files, yet to be put up. */
  announce(buildId: string, dataFiles: string[]) {
    const oldId = /cafe-build"? content="?(\w+)/.exec(this.read('index.html'))[1];
    const changed = [
      ['index.html', this.read('index.html').replace(oldId, buildId)],
      ...dataFiles.map((file) => [file, `${this.read(file)}\n\n`]),
    ];
    let worker = this.read('sw.js').replaceAll(oldId, buildId);
    for (const [file, text] of changed) {
      for (const [algorithm, encoding] of [
        ['md5', 'hex'],
        ['sha256', 'base64'],
      ]) {
        worker = worker.replace(hash(algorithm, this.read(file), encoding), hash(algorithm, text, encoding));
      }
    }
    this.write('sw.js', worker);
    return Object.fromEntries(changed);
  }

  async close() {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
    rmSync(this.root, { recursive: true });
  }
}
