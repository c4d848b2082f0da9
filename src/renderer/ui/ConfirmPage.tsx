import type { ReactNode } from 'react';
import { closePage } from './app.ts';
import { Page } from './Page.tsx';

interface ConfirmPageProps {
  title: string;
  /** The button that does it. */
  label: string;
  act: () => void;
  children: string;
}

/** Asks before something that cannot be taken back. The focus starts on Back, so a double press does nothing. */
export function ConfirmPage({ title, label, act, children }: ConfirmPageProps): ReactNode {
  function confirm(): void {
    act();
    closePage();
  }
  return (
    <Page compact title={title} footer={<button onClick={confirm}>{label}</button>}>
      <p>{children}</p>
    </Page>
  );
}
