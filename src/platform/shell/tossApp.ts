import {
  generateHapticFeedback,
  graniteEvent,
  SafeAreaInsets,
  saveBase64Data,
  setIosSwipeGestureEnabled,
  Storage,
} from '@apps-in-toss/web-bridge';
import { browserStorage } from '../browserStorage';
import { type Insets, setSafeArea } from '../measureDisplay';
import { keepInApp } from './keepInApp';
import type { BackHold, NativeApp, Shell } from './Shell';
import { toBase64 } from './toBase64';

/** In CSS pixels: what Toss's More and Close buttons take from the safe area's top right corner, with their margins. */
const TOSS_BUTTONS = { width: 108, height: 50 };
const FEEDBACK = { light: 'tickWeak', medium: 'tickMedium', heavy: 'basicMedium' } as const;

async function saveFile(fileName: string, blob: Blob): Promise<void> {
  await saveBase64Data({ fileName, data: await toBase64(blob), mimeType: blob.type || 'application/octet-stream' });
}

/** Every screen keeps clear of the buttons: under them, or beside them where height is scarce. */
function followSafeArea(): void {
  let insets: Insets = SafeAreaInsets.get();
  const sideways = matchMedia('(orientation: landscape)');
  const apply = (): void =>
    setSafeArea(
      sideways.matches
        ? { ...insets, right: insets.right + TOSS_BUTTONS.width }
        : { ...insets, top: insets.top + TOSS_BUTTONS.height },
    );
  SafeAreaInsets.subscribe({ onEvent: (changed) => ((insets = changed), apply()) });
  sideways.addEventListener('change', apply);
  apply();
}

/** A listener takes the place of Toss's own answer to Back, so there is none on the home screen. */
function followBack(onBack: (timeStamp: number) => boolean): BackHold {
  let stopListening: (() => void) | undefined;
  return (isWanted) => {
    if (isWanted) {
      stopListening ??= graniteEvent.addEventListener('backEvent', { onEvent: () => void onBack(performance.now()) });
    } else {
      stopListening?.();
      stopListening = undefined;
    }
  };
}

async function openShell(): Promise<Shell> {
  followSafeArea();
  // A thumb that walks from the left edge would leave the game.
  void setIosSwipeGestureEnabled({ isEnabled: false });
  return {
    ...(await keepInApp(Storage, browserStorage, () => ({ ...localStorage }))),
    vibrate: (strength) => void generateHapticFeedback({ type: FEEDBACK[strength] }),
    followBack,
  };
}

export const tossApp: NativeApp = { isAround: () => 'ReactNativeWebView' in window, openShell, saveFile };
