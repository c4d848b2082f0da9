/** @jsxImportSource preact */
import { t } from '#shared/text/index.ts';
import type { VNode } from 'preact';
import { Door, Sign } from './Door.tsx';
import type { Link, LinkState } from './link.ts';
import { PanelView } from './PanelView.tsx';

export function App({ state, link }: { state: LinkState; link: Link }): VNode {
  if (state.at === 'door') {
    return <Door why={state.why} canRetry={state.canRetry} join={(code) => link.join({ code })} />;
  }
  if (!state.panel) {
    return (
      <main class="door">
        <Sign title={t('Getting you in…')} />
        <p class="detail late">{t('Taking a while? This phone must be on the same Wi-Fi as the laptop.')}</p>
      </main>
    );
  }
  return (
    <>
      <PanelView panel={state.panel} press={(answer, clock) => link.press(answer, clock)} />
      <div role="status">{!state.connected && <p class="reconnecting">{t('Reconnecting…')}</p>}</div>
    </>
  );
}
