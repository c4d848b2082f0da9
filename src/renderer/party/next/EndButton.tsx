import { t } from '@shared/text';
import type { ReactNode } from 'react';
import { closePage, showPage } from '../../app-store';
import { Page } from '../../ui/Page';

/** Asks first, because a bracket cannot be put back together by hand. */
export function EndButton({ label, end }: { label: string; end: () => void }): ReactNode {
  const confirm = (): void => {
    end();
    closePage();
  };
  const question = (
    <Page compact title={label} footer={<button onClick={confirm}>{label}</button>}>
      <p>{t('The teams break up. The matches played stay on the plunk board.')}</p>
    </Page>
  );
  return <button onClick={() => showPage(question)}>{label}</button>;
}
