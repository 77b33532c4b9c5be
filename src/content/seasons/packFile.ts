import type { PackProblem } from './types';

/** Relative to `public/`, and so to the site's root. */
export function packFile(id: string, name = 'pack.json'): string {
  return `seasons/${id}/${name}`;
}

export function packUrl(id: string, name?: string): string {
  return packFile(encodeURIComponent(id), name && encodeURIComponent(name));
}

export function describeProblem({ file, field, message }: PackProblem): string {
  return [file, field, message].filter(Boolean).join(': ');
}
