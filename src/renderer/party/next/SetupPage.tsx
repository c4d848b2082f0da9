import { HIGHEST_TARGET } from '@shared/games/beer-die/numbers';
import { TEAM_GAMES, withOlder } from '@shared/party/contest';
import { FEWEST_TEAMS, FORMATS } from '@shared/party/tournament';
import { membersOf, seatsFor } from '@shared/party/up-next';
import { t } from '@shared/text';
import { chunk } from 'es-toolkit';
import type { ReactNode } from 'react';
import { closePage, showPage } from '../../app-store';
import { Choice, Counter } from '../../ui/fields';
import { Page } from '../../ui/Page';
import { Forecast } from '../care';
import { useParty } from '../store';
import { Ages } from './Ages';
import { begin, playersOf, termsOf, useDraft, type Kind } from './draft';
import { PersonName } from './Names';
import { Primary } from './PlayButton';
import { TeamPicker } from './TeamPicker';
import { FORMAT_NAMES, GAME_NAMES } from './words';

const KINDS = {
  queue: { title: t('Winners stay on'), fewest: 4, oddOne: t('The odd one out joins the next team to lose.') },
  tournament: {
    title: t('Tournament'),
    fewest: 2 * FEWEST_TEAMS - 1,
    oddOne: t('The odd one out borrows a partner for each match.'),
  },
};

function AgesPage({ kind }: { kind: Kind }): ReactNode {
  const party = useParty();
  const draft = useDraft();
  const players = playersOf(party, draft);
  const teams = chunk(players, 2);
  const openers = membersOf(party, players.slice(0, 4));

  function start(): void {
    begin(kind);
    closePage();
  }

  function chooseOldest(oldest: string): void {
    const partner = teams.find((team) => team.includes(oldest))?.find((id) => id !== oldest);
    useDraft.setState({ oldest, ages: withOlder(draft.ages, oldest, partner ?? oldest) });
  }

  return (
    <Page title={t('Who is oldest?')} footer={<Primary onClick={start}>{t('Start')}</Primary>}>
      {kind === 'queue' && (
        <div role="group" aria-label={t('The oldest at the table starts')} className="next-people">
          {t('The oldest at the table starts')}
          {openers.map((person) => (
            <button key={person.id} aria-pressed={person.id === draft.oldest} onClick={() => chooseOldest(person.id)}>
              <PersonName person={person} />
            </button>
          ))}
        </div>
      )}
      <Ages
        teams={teams}
        ages={draft.ages}
        onOlder={(...pair) => useDraft.setState({ ages: withOlder(draft.ages, ...pair) })}
      />
    </Page>
  );
}

export function SetupPage({ kind }: { kind: Kind }): ReactNode {
  const draft = useDraft();
  const { real, target, options } = termsOf(draft);
  const { title, fewest, oddOne } = KINDS[kind];
  const party = useParty();
  const players = membersOf(party, playersOf(party, draft));
  const tooFew = players.length < fewest;
  const opener = { game: draft.game, players: seatsFor(party, players.slice(0, 4)), options, meta: { real } };
  const start = (): void => (draft.game === 'beer-die-seated' ? showPage(<AgesPage kind={kind} />) : begin(kind));
  const where = (
    <span role="group" aria-label={t('Where')} className="buttons">
      {[false, true].map((each) => (
        <button key={String(each)} aria-pressed={each === real} onClick={() => useDraft.setState({ real: each })}>
          {each ? t('At a real table') : t('On screen')}
        </button>
      ))}
    </span>
  );
  const footer = (
    <>
      <p role="status" className="problem">
        {tooFew && t('It takes at least {fewest} people. Add them under People.', { fewest })}
      </p>
      <Primary disabled={tooFew} onClick={start}>
        {t('Start')}
      </Primary>
    </>
  );
  return (
    <Page title={title} beside={where} footer={footer}>
      {kind === 'tournament' && (
        <Choice
          label={t('Format')}
          among={FORMATS.map((format) => [format, FORMAT_NAMES[format]])}
          value={draft.format}
          onChange={(format) => useDraft.setState({ format })}
        />
      )}
      <div className="row">
        <Choice
          label={t('Game')}
          among={TEAM_GAMES.map((game) => [game, GAME_NAMES[game]])}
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
      {!tooFew && <Forecast setup={opener} />}
    </Page>
  );
}
