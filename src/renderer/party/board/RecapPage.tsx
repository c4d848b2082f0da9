import { FACES } from '#shared/engine/rules.ts';
import { highest, nth, sum } from '#shared/lists.ts';
import { awards } from '#shared/party/awards.ts';
import type { Night } from '#shared/party/party.ts';
import { facesIn } from '#shared/party/standings.ts';
import type { Summary } from '#shared/party/summary.ts';
import { locale, t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { closePage } from '../../ui/app.ts';
import { FocusGroup } from '../../ui/FocusGroup.tsx';
import { ask, useParty, useTonight } from '../../ui/host.ts';
import { Key } from '../../ui/Key.tsx';
import { Pips } from '../../ui/Pips.tsx';
import { useSummaries } from '../summaries.ts';
import { AwardCard } from './AwardCard.tsx';
import { Empty } from './Empty.tsx';
import { Faces } from './Faces.tsx';
import { dayStamp, whole } from './format.ts';
import './poster.css';
import './recap.css';

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function Totals({ matches }: { matches: Summary[] }): ReactNode {
  const parts = matches.flatMap((match) => match.parts);
  const faces = facesIn(matches);
  const [favourite, rival] = highest(FACES, (_, index) => nth(faces, index));
  const sinks = sum(parts.map((part) => part.sinks));
  const totals: [string, ReactNode][] = [
    [t('Matches'), whole(matches.length)],
    [t('Throws'), whole(sum(parts.map(({ throws }) => throws)))],
    [t('Plunks and sinks'), sinks > 0 && whole(sinks)],
    [t('Face of the night'), favourite && !rival && <Pips face={favourite} />],
  ];
  return (
    <dl className="night-totals">
      {totals
        .filter(([, total]) => Boolean(total))
        .map(([title, total]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{total}</dd>
          </div>
        ))}
    </dl>
  );
}

function Awards({ matches }: { matches: Summary[] }): ReactNode {
  const won = awards(matches, useParty());
  const faces = facesIn(matches);
  if (won.length === 0)
    return sum(faces) > 0 ? (
      <Faces faces={faces} />
    ) : (
      <Empty title={t('The night is young')}>{t('Play a match or two, and come back for the awards.')}</Empty>
    );
  return (
    <ul className="night-awards" aria-label={t('Awards')}>
      {won.map((award) => (
        <AwardCard key={award.name} award={award} />
      ))}
    </ul>
  );
}

/** A night as a poster: tonight, unless another is given. */
export function RecapPage({ night }: { night?: Night }): ReactNode {
  const tonight = useTonight();
  const { id, name, startedAt } = night ?? tonight;
  const matches = useSummaries({ night: id });
  const [posing, setPosing] = useState(false);
  if (!matches) return null;

  async function savePicture(): Promise<void> {
    if (posing) return;
    flushSync(() => setPosing(true));
    // The first frame paints the poster without its buttons, and by the second it is on the screen.
    await nextFrame();
    await nextFrame();
    await ask('exportPicture', `plunk-${dayStamp(startedAt)}.png`).finally(() => setPosing(false));
  }

  return (
    <FocusGroup label={t('Recap')} className={posing ? 'board-poster night-posing' : 'board-poster'} onBack={closePage}>
      <header>
        <h1 className="name">{name ?? t('What a night!')}</h1>
        <p>
          {t('Plunk night, {date}', { date: new Date(startedAt).toLocaleDateString(locale(), { dateStyle: 'long' }) })}
        </p>
      </header>
      <Awards matches={matches} />
      <footer>
        {matches.length > 0 && <Totals matches={matches} />}
        <span className="buttons">
          <button onClick={closePage}>
            <Key command="back" /> {t('Back')}
          </button>
          {matches.length > 0 && (
            <button data-first className="primary" onClick={() => void savePicture()}>
              {t('Save as a picture')}
            </button>
          )}
        </span>
      </footer>
    </FocusGroup>
  );
}
