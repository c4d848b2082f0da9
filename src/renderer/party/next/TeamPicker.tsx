import { balancedTeams, drawnTeams } from '#shared/party/draw.ts';
import { singles } from '#shared/party/entrants.ts';
import { whoIsHere } from '#shared/party/party.ts';
import { FIRST_RATING } from '#shared/party/rating.ts';
import { standings } from '#shared/party/standings.ts';
import { membersOf } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { loadSummaries } from '../summaries.ts';
import { playersOf, termsOf, useDraft } from './draft.ts';
import { PersonName } from './Names.tsx';

export function TeamPicker({ oddOne }: { oddOne: string }): ReactNode {
  const party = useParty();
  const draft = useDraft();
  const [picked, setPicked] = useState<string>();
  const players = playersOf(party, draft);
  const watching = whoIsHere(party).filter(({ id }) => !players.includes(id));

  function arrange(order: string[], sittingOut = draft.sittingOut): void {
    useDraft.setState({ order, sittingOut });
    setPicked(undefined);
  }

  function press(person: string): void {
    const other = (id: string): string => (id === person ? (picked ?? id) : id === picked ? person : id);
    if (picked !== undefined) arrange(players.map(other), draft.sittingOut.map(other));
    else if (players.includes(person)) setPicked(person);
    else
      arrange(
        players,
        draft.sittingOut.filter((id) => id !== person),
      );
  }

  async function balance(): Promise<void> {
    const { real } = termsOf(draft);
    const alike = (await loadSummaries()).filter((match) => match.game === draft.game && match.real === real);
    const ratings = new Map(standings(alike, singles(party)).map(({ key, rating }) => [key, rating]));
    arrange(balancedTeams(players, (person) => ratings.get(person) ?? FIRST_RATING, Math.random).flat());
  }

  return (
    <>
      <div role="group" aria-label={t('Teams')} className="field">
        <span className="label">{t('Teams')}</span>
        <span className="buttons">
          <button onClick={() => arrange(drawnTeams(players, Math.random).flat())}>{t('Draw lots')}</button>
          <button onClick={() => void balance()}>{t('Balance by rating')}</button>
          <button
            aria-disabled={picked === undefined}
            onClick={() => picked !== undefined && arrange(players, [...draft.sittingOut, picked])}
          >
            {t('Sit this out')}
          </button>
        </span>
        <span className="help">{t('Pick two people to swap them.')}</span>
      </div>
      <div className="next-pairs">
        {chunk(membersOf(party, players), 2).map((pair, index) => (
          <div key={index} role="group" aria-label={t('Team {number}', { number: index + 1 })}>
            <b>{index + 1}</b>
            {pair.map((person, place) => (
              <button key={place} aria-pressed={person.id === picked} onClick={() => press(person.id)}>
                <PersonName person={person} />
              </button>
            ))}
            {pair.length === 1 && <span className="faint name">{t('+ a partner')}</span>}
          </div>
        ))}
      </div>
      {players.length % 2 === 1 && <p className="faint">{oddOne}</p>}
      {watching.length > 0 && (
        <div role="group" aria-label={t('Sitting out')} className="next-people">
          {t('Sitting out')}
          {watching.map((person) => (
            <button key={person.id} onClick={() => press(person.id)}>
              <PersonName person={person} />
            </button>
          ))}
        </div>
      )}
    </>
  );
}
