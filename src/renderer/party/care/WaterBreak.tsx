import type { MatchView } from '#shared/match/messages.ts';
import { isWaterBreak } from '#shared/party/care.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { useTonight } from '../../ui/host.ts';
import { useSummaries } from '../summaries.ts';

export function WaterBreak({ view }: { view: MatchView }): ReactNode {
  const { dry } = useTonight();
  const summaries = useSummaries('tonight', view.id);
  const [now] = useState(Date.now);
  if (dry || view.practice || !summaries || !isWaterBreak(summaries, view.id, now)) return null;
  return (
    <p className="care-water" role="note">
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d="M12 2c4 5 7 8.5 7 13a7 7 0 0 1-14 0c0-4.5 3-8 7-13z" />
      </svg>
      {t('Water break! This round is on the tap.')}
    </p>
  );
}
