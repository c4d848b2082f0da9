import type { ReactNode } from 'react';
import { closePage } from './app.ts';
import { Page } from './Page.tsx';
import { YesButton } from './YesButton.tsx';

interface ConfirmPageProps {
  title: string;
  /** The button that does it. */
  label: string;
  act: () => void;
  children: string;
}

/** Asks before something that cannot be taken back. The focus starts on Back. */
export function ConfirmPage({ title, label, act, children }: ConfirmPageProps): ReactNode {
  function confirm(): void {
    act();
    closePage();
  }
  return (
    <Page compact title={title} footer={<YesButton onYes={confirm}>{label}</YesButton>}>
      <p>{children}</p>
    </Page>
  );
}
