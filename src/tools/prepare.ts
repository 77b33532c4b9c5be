import { isBeingShipped } from './build/isBeingShipped';
import { projectPath } from './projectPath';

if (isBeingShipped(process.env, projectPath())) {
  const [{ buildIfStale }, { buildPackage }] = await Promise.all([
    import('./build/buildIfStale'),
    import('./build/buildPackage'),
  ]);
  buildIfStale();
  await buildPackage(projectPath('lib'));
}
