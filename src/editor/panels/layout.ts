import type { CSSProperties } from 'react';

export const COLUMN: CSSProperties = { display: 'flex', flexDirection: 'column', gap: 8 };
export const ROW: CSSProperties = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 4 };
