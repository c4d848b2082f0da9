import type { Seat } from '#shared/match/seats.ts';
import { findPerson } from '#shared/party/party.ts';
import { whoIs } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { useParty } from '../../ui/host.ts';
import { byName, Named } from '../people/Named.tsx';
import { PickPerson } from '../people/PickPerson.tsx';
import { Question } from '../people/Question.tsx';

interface SeatsQuestionProps {
  seats: Seat[];
  onSeat: (player: number, person: string) => void;
  onClose: () => void;
}

/** Asks which seat has the wrong person, and then who really sat there. */
export function SeatsQuestion({ seats, onSeat, onClose }: SeatsQuestionProps): ReactNode {
  const party = useParty();
  const [player, setPlayer] = useState<number>();
  const people = seats.map((seat) => findPerson(party, whoIs(seat)));
  if (player !== undefined)
    return (
      <PickPerson
        title={t('Who played instead of {name}?', { name: (people[player] ?? seats[player])?.name ?? '' })}
        among={byName(party.people)}
        taken={people.map((person) => person?.id)}
        onPick={({ id }) => {
          onSeat(player, id);
          setPlayer(undefined);
        }}
        onClose={() => setPlayer(undefined)}
      />
    );
  return (
    <Question title={t('Who played')} leave={t('Back')} onClose={onClose}>
      <p className="faint">{t('Choose a seat to give it to somebody else on the roster.')}</p>
      <div className="people-picks">
        {seats.map(({ name }, index) => {
          const person = people[index];
          return (
            <button key={index} data-first onClick={() => setPlayer(index)}>
              {person ? <Named person={person} /> : <bdi className="name">{name}</bdi>}
            </button>
          );
        })}
      </div>
    </Question>
  );
}
