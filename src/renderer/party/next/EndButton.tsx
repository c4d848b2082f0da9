import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { ConfirmPage } from '../../ui/ConfirmPage.tsx';

/** Asks first, because a bracket cannot be put back together by hand. */
export function EndButton({ label, end }: { label: string; end: () => void }): ReactNode {
  const question = (
    <ConfirmPage title={label} label={label} act={end}>
      {t('The teams break up. The matches played stay on the plunk board.')}
    </ConfirmPage>
  );
  return <button onClick={() => showPage(question)}>{label}</button>;
}
