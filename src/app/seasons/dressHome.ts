import type { Language } from '../../text/language';
import type { Parts } from '../Parts';

export const dressHome: (parts: Parts, signal: AbortSignal) => void = () => undefined;

export const classicRecords: (parts: Parts, language: Language) => string[] = () => [];
