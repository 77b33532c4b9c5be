import type { Compiler } from 'webpack';

/** Babylon can fetch each shader in WebGPU's language too. The game never asks, but would keep them all for offline play. */
export function webGlOnlyPlugin({ hooks }: Compiler): void {
  hooks.normalModuleFactory.tap(webGlOnlyPlugin.name, (factory) => {
    factory.hooks.beforeResolve.tap(webGlOnlyPlugin.name, ({ request, dependencies }) =>
      request.includes('ShadersWGSL/') && dependencies.every(({ type }) => type === 'import()') ? false : undefined,
    );
  });
}
