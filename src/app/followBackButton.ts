import type { Gui } from '../gui/Gui';
import { BackButton } from '../platform/BackButton';

/** Back closes the top panel or pauses, and leaves the page only from the home screen. */
export function followBackButton(gui: Gui): void {
  const button = new BackButton((timeStamp) => {
    const { takesBack } = gui;
    if (takesBack) gui.back(timeStamp);
    return takesBack;
  });
  gui.watch(() => gui.takesBack && button.hold());
}
