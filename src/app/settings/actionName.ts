import type { KeyAction } from '../../save/sections/settings';
import type { Language } from '../../text/language';
import { settingsText } from '../../text/settings';

export function actionName(action: KeyAction, language: Language): string {
  const { actions, slot } = settingsText[language];
  const named: Partial<Record<KeyAction, string>> = actions;
  return named[action] ?? slot(action.replace('slot', ''));
}
