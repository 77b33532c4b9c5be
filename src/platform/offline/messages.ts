/** The name of the page's `<meta>` that holds the id of its build. */
export const BUILD_META = 'cafe-build';
export const WORKER_FILE = 'sw.js';

export type WorkerRequest =
  /** To the active worker, from a page that came from the network: serve me too, if we are of one build. */
  | { readonly type: 'adopt'; readonly build: string }
  /** To a waiting worker, from a page that is still loading. It only answers, so the page is free to stop waiting. */
  | { readonly type: 'couldTakeOver' }
  /** After a yes, from a page that will not go on without reloading. */
  | { readonly type: 'takeOver' };
