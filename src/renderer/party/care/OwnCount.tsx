import type { Person } from '#shared/party/person.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, type ReactNode } from 'react';
import { send, useHost } from '../../ui/host.ts';

const hide = (): void => send({ type: 'show-count' });

/** For one person's own eyes: it shows on a press, and hides again as the focus moves on. */
export function OwnCount({ person }: { person: Person }): ReactNode {
  const text = useHost(({ count }) => (count?.person === person.id ? count.text : undefined));
  useEffect(() => hide, []);
  return (
    <>
      <button
        aria-expanded={text !== undefined}
        onClick={() => (text ? hide() : send({ type: 'show-count', person: person.id }))}
        onBlur={hide}
      >
        {t('My count')}
      </button>
      <output>{text}</output>
    </>
  );
}
