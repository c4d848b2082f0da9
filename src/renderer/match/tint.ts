import type { CSSProperties } from 'react';

/** Hands a side's colour to the style sheets. */
export const tinted = (colour: string): CSSProperties => ({ '--colour': colour }) as CSSProperties;
