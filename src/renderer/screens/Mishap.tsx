import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import type { FallbackProps } from 'react-error-boundary';
import { leaveMatch } from '../match/client.ts';
import { closePages, useApp } from '../ui/app.ts';
import { FocusGroup } from '../ui/FocusGroup.tsx';
import { useHost } from '../ui/host.ts';

/** Stands in for a screen that threw. */
export function Mishap({ resetErrorBoundary }: FallbackProps): ReactNode {
  const inMatch = useHost(({ match }) => match !== undefined);
  const goBack = (away: () => void) => (): void => {
    // A half-edited setup may be what threw.
    useApp.setState({ draft: undefined });
    away();
    resetErrorBoundary();
  };
  const title = t('Something went wrong');
  return (
    <div className="veil">
      <FocusGroup label={title} className="page compact" onBack={goBack(closePages)}>
        <h1>{title}</h1>
        <p>{t('Plunk could not show this screen. No throw was lost.')}</p>
        <footer>
          <button className="primary" onClick={goBack(closePages)}>
            {t('Back')}
          </button>
          {inMatch && <button onClick={goBack(leaveMatch)}>{t('Save and leave')}</button>}
        </footer>
      </FocusGroup>
    </div>
  );
}
