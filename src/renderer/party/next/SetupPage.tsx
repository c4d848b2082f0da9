import { HIGHEST_TARGET } from '#shared/games/beer-die/numbers.ts';
import { gameOf } from '#shared/games/index.ts';
import { titleOf } from '#shared/games/rulebook.ts';
import { TEAM_GAMES } from '#shared/party/contest.ts';
import { FEWEST_TEAMS, FORMATS } from '#shared/party/tournament.ts';
import { membersOf, seatsFor } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { ChoiceField, Counter } from '../../ui/fields.tsx';
import { useParty } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { Where } from '../../ui/Where.tsx';
import { Forecast } from '../care/Forecast.tsx';
import { PeoplePage } from '../people/PeoplePage.tsx';
import { AgesPage } from './AgesPage.tsx';
import { begin, playersOf, termsOf, useDraft, type Kind } from './draft.ts';
import { Primary } from './PlayButton.tsx';
import { TeamPicker } from './TeamPicker.tsx';
import { FORMAT_NAMES } from './words.ts';

const KINDS = {
  queue: { title: t('Winners stay on'), fewest: 4, oddOne: t('The odd one out joins the next team to lose.') },
  tournament: {
    title: t('Tournament'),
    fewest: 2 * FEWEST_TEAMS - 1,
    oddOne: t('The odd one out borrows a partner for each match.'),
  },
};

export function SetupPage({ kind }: { kind: Kind }): ReactNode {
  const draft = useDraft();
  const { real, target, options } = termsOf(draft);
  const { title, fewest, oddOne } = KINDS[kind];
  const party = useParty();
  const players = membersOf(party, playersOf(party, draft));
  const tooFew = players.length < fewest;
  const opener = { game: draft.game, players: seatsFor(party, players.slice(0, 4)), options, meta: { real } };
  const start = (): void => (gameOf(draft).contest?.oldestStarts ? showPage(<AgesPage kind={kind} />) : begin(kind));
  const footer = (
    <>
      <button onClick={() => showPage(<PeoplePage />)}>{t('People')}</button>
      <p role="status" className="problem">
        {tooFew && t('It takes at least {fewest} people. Add them under People.', { fewest })}
      </p>
      <Primary disabled={tooFew} onClick={start}>
        {t('Start')}
      </Primary>
    </>
  );
  return (
    <Page
      title={title}
      beside={<Where real={real} onChange={(next) => useDraft.setState({ real: next })} />}
      note={
        !tooFew && (
          <Forecast
            setup={opener}
            of={kind === 'queue' ? kind : { format: draft.format, teams: Math.ceil(players.length / 2) }}
          />
        )
      }
      footer={footer}
    >
      {kind === 'tournament' && (
        <ChoiceField
          label={t('Format')}
          among={FORMATS.map((format) => [format, FORMAT_NAMES[format]])}
          value={draft.format}
          onChange={(format) => useDraft.setState({ format })}
        />
      )}
      <div className="row">
        <ChoiceField
          label={t('Game')}
          among={TEAM_GAMES.map((game) => [game, titleOf(game)])}
          value={draft.game}
          onChange={(game) => useDraft.setState({ game, real, target: undefined })}
        />
        <Counter
          label={t('Play to')}
          min={1}
          max={HIGHEST_TARGET}
          value={target}
          onChange={(next) => useDraft.setState({ target: next })}
        />
      </div>
      <TeamPicker oddOne={oddOne} />
    </Page>
  );
}
