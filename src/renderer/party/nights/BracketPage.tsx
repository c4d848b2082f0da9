import { bracketOf } from '#shared/party/bracket.ts';
import type { Tournament } from '#shared/party/tournament.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { Tabs } from '../../ui/fields.tsx';
import { Page } from '../../ui/Page.tsx';
import { currentPanel, panelsOf } from '../next/panels.tsx';
import { useSummaries } from '../summaries.ts';

/** A night's tournament as it stands, only to be looked at. */
export function BracketPage({ night, tournament }: { night: string; tournament: Tournament }): ReactNode {
  const summaries = useSummaries({ night });
  const [chosen, choose] = useState<string>();
  if (!summaries) return null;
  const panels = panelsOf({ tournament, bracket: bracketOf(tournament, summaries) });
  const shown = panels.find(({ title }) => title === chosen) ?? currentPanel(panels);
  return (
    <Page
      title={t('Tournament')}
      beside={
        panels.length > 1 && (
          <Tabs among={panels.map(({ title }) => [title, title])} value={shown?.title} onChange={choose} />
        )
      }
    >
      {shown?.content}
    </Page>
  );
}
