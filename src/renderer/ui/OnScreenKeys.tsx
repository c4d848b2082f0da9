import type { ReactNode } from 'react';

export const OnScreenKeys = (): ReactNode => null;
