import type { Notice } from './Notice';

const KEY = 'green-cup-cafe.editor-notice';

/** Opening another café loads the page afresh, which would take a notice with it. */
export function leaveNotice(notice: Notice): void {
  sessionStorage.setItem(KEY, JSON.stringify(notice));
}

export function takeLeftNotice(): Notice | undefined {
  const left = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return left === null ? undefined : (JSON.parse(left) as Notice);
}
