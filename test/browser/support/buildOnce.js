import { execSync } from 'node:child_process';

/** Browser tests play the production build. Set SKIP_BUILD=1 to reuse the one in dist/. */
export default function buildOnce() {
  if (!process.env.SKIP_BUILD) execSync('npm run build', { stdio: 'inherit' });
}
