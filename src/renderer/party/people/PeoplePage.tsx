import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';
import { useParty } from '../store';

export function PeoplePage(): ReactNode {
  const { people } = useParty();
  return (
    <Page title={t('People')}>
      {people.map(({ id, name }) => (
        <p key={id}>{name}</p>
      ))}
    </Page>
  );
}
