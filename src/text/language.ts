export const LANGUAGES = ['ko', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One value in each language. Typing the English catalogue as `typeof ko` makes a missing line a compile error. */
export type Localized<T = string> = Readonly<Record<Language, T>>;
