import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import compression from 'compression';
import sirv from 'sirv';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const NAMED_BY_CONTENT = /\.[\da-f]{8}\.\w+$/;

function setHeaders(response: ServerResponse, path: string): void {
  if (NAMED_BY_CONTENT.test(path)) response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
  // Without a type, the largest file of all would go uncompressed.
  if (path.endsWith('.babylon')) response.setHeader('Content-Type', 'application/json');
  if (path.endsWith('.txt')) response.setHeader('Content-Type', 'text/plain; charset=utf-8');
}

/** Serves a build, compressed, with the headers that any host of the game should send. */
export function gameFiles(folder: string): RequestListener {
  // Its types are those of Express, but it uses only what Node's own server has.
  const compress = compression() as Middleware;
  // `dev` looks at the disk each time, so that a rebuild needs no restart.
  const files = sirv(folder, { dev: true, etag: true, setHeaders });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD')
      return void response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    // In a sandboxed iframe, the game's own files count as another origin's.
    response.setHeader('Access-Control-Allow-Origin', '*');
    // The game asks for no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    compress(request, response, () => files(request, response));
  };
}
