import { serveFolder } from './browser/serveFolder';
import { buildIfStale } from './build/buildIfStale';
import { projectPath } from './projectPath';

buildIfStale();
console.log(`초록잔 카페 is open at ${(await serveFolder(projectPath('dist'), '/')).url}`);
