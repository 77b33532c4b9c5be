import { buildIfStale } from './build/buildIfStale';
import { projectPath } from './projectPath';
import { runServer } from './serve/runServer';

await runServer('npm start --', () => {
  buildIfStale();
  return projectPath('dist');
});
