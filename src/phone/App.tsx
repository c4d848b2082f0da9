/** @jsxImportSource preact */
import { t } from '#shared/text/index.ts';
import type { VNode } from 'preact';
import { Door, Sign } from './Door.tsx';
import type { Link, Standing } from './link.ts';
import { PanelView } from './PanelView.tsx';

export function App({ standing, link }: { standing: Standing; link: Link }): VNode {
  if (standing.at === 'door') {
    return <Door why={standing.why} canRetry={standing.canRetry} join={(code) => link.join({ code })} />;
  }
  if (!standing.panel) {
    return (
      <main class="door">
        <Sign title={t('Getting you in…')} />
        <p class="detail late">{t('Taking a while? This phone must be on the same Wi-Fi as the laptop.')}</p>
      </main>
    );
  }
  return (
    <>
      <PanelView panel={standing.panel} press={(answer, clock) => link.press(answer, clock)} />
      <div role="status">{!standing.connected && <p class="reconnecting">{t('Reconnecting…')}</p>}</div>
    </>
  );
}
