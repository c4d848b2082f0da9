import type { ReactNode } from 'react';
import type { Extra } from '../../match/Extras';
import type { Shown } from '../../match/store';

export const dieNameExtras = (_match: Shown): Extra[] => [];
export const DieNameInvitation = (_props: { match: Shown }): ReactNode => null;
