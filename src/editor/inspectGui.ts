import type { Scene } from '@babylonjs/core/scene';

const KEY = 'F4';
let inspector: Promise<{ dispose(): unknown }> | null = null;

async function open(scene: Scene): Promise<{ dispose(): unknown }> {
  const { ShowInspector } = await import('@babylonjs/inspector');
  const containerElement = Object.assign(document.createElement('div'), { id: 'inspector' });
  containerElement.style.cssText = 'position:fixed;inset:0;pointer-events:none';
  document.body.append(containerElement);
  const token = ShowInspector(scene, { containerElement, layoutMode: 'overlay', disableTeachingMoments: true });
  return {
    async dispose(): Promise<void> {
      await token.dispose();
      containerElement.remove();
    },
  };
}

// The development build's page loads this beside the game, to show the live GUI in Babylon's inspector.
addEventListener('keydown', ({ code, repeat }) => {
  const { guiScene } = window as { guiScene?: Scene };
  if (code !== KEY || repeat || !guiScene) return;
  document.exitPointerLock();
  void inspector?.then((opened) => opened.dispose());
  inspector = inspector ? null : open(guiScene);
});
