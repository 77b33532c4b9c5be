import { realpathSync } from 'node:fs';

/**
 * npm runs `prepare` after every install in the checkout, which must stay quick. It is also the only script that npm
 * runs to make a package out of a git URL, and then the project being installed into is another.
 */
export function isBeingShipped(env: NodeJS.ProcessEnv, checkout: string): boolean {
  const { npm_command: command = '', npm_config_local_prefix: project = checkout } = env;
  if (['pack', 'publish', 'link', 'run', 'run-script'].includes(command) || env.npm_config_global === 'true')
    return true;
  return realpathSync(project) !== realpathSync(checkout);
}
