import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Tabs } from './fields.tsx';

export const whereName = (real: boolean): string => (real ? t('At a real table') : t('On screen'));

const PLACES = [false, true].map((real): [boolean, string] => [real, whereName(real)]);

/** The switch between the two ways to play. */
export const Where = ({ real, onChange }: { real: boolean; onChange: (real: boolean) => void }): ReactNode => (
  <Tabs label={t('Where')} among={PLACES} value={real} onChange={onChange} />
);
