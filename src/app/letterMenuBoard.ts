import type { Menu } from '../cafe/stations/paintMenu';
import { FONTS } from '../gui/theme';
import type { Language } from '../text/language';
import type { Parts } from './Parts';

/** Letters the board now, and again if the player changes language. */
export function letterMenuBoard(
  { cafe, save, preferences }: Pick<Parts, 'cafe' | 'save' | 'preferences'>,
  menuIn: (language: Language) => Omit<Menu, 'fontFamily'>,
  signal: AbortSignal,
): void {
  let lettered: Language | undefined;
  const letter = (): void => {
    const { language } = preferences.current;
    if (language !== lettered) cafe.letterMenu({ ...menuIn(language), fontFamily: FONTS.display });
    lettered = language;
  };
  save.onChange(letter, signal);
  letter();
}
