export const WEATHERS = ['sunny', 'rain', 'cold'] as const;
export type Weather = (typeof WEATHERS)[number];
