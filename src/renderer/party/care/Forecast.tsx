import type { Setup } from '#shared/engine/record.ts';
import { gameOf } from '#shared/games/index.ts';
import { atRealTable, botLevel, personOf } from '#shared/match/seats.ts';
import { volume } from '#shared/party/care-words.ts';
import { usualSize } from '#shared/party/care.ts';
import type { Forecast as Figures } from '#shared/party/forecast.ts';
import { findPerson, tonightOf, type Night, type Party } from '#shared/party/party.ts';
import { ownWording, t } from '#shared/text/index.ts';
import { uniq } from 'es-toolkit';
import type { ReactNode } from 'react';
import { OneOf } from '../../ui/fields.tsx';
import { send, useParty } from '../../ui/host.ts';
import './care.css';
import { useForecast } from './use-forecast.ts';

const POURS: [number, string][] = [
  [1, t('By the book')],
  [0.5, t('Half')],
  [0.25, t('Quarter')],
];

const roughly = (amount: number, step: number): number => Math.max(Math.round(amount / step), 1) * step;

/** What the players' glasses hold, leaving out the dry. Limits are private, so they play no part. */
const sizesAt = ({ game, players, meta }: Setup, party: Party): number[] =>
  players
    .filter((seat) => atRealTable({ meta }) || !botLevel(seat))
    .map((seat) => findPerson(party, personOf(seat)))
    .flatMap((person) => (person?.drink === 'none' ? [] : (person?.ml ?? usualSize(gameOf({ game })))));

function wordForecast(forecast: Figures, sizes: number[], { dry, pour }: Night): string {
  const minutes = roughly(forecast.minutes, forecast.minutes < 15 ? 1 : 5);
  if (dry || sizes.length === 0)
    return forecast.endless ? t('Lasts as long as you like') : t('About {minutes} min', { minutes });
  const range = [Math.min(...sizes), Math.max(...sizes)];
  const amount = uniq(range.map((ml) => volume(roughly(forecast.glasses * pour * ml, 50), ownWording()))).join(' – ');
  return forecast.endless
    ? t('About {amount} each per half hour', { amount })
    : t('About {minutes} min and {amount} each', { minutes, amount });
}

/** Roughly how long a match takes and how much it pours, with smaller pours on offer. */
export function Forecast({ setup }: { setup: Setup }): ReactNode {
  const party = useParty();
  const night = tonightOf(party);
  const forecast = useForecast(setup);
  return (
    <div className="care-forecast" role="group" aria-label={t('Forecast')}>
      <p>{forecast ? wordForecast(forecast, sizesAt(setup, party), night) : t('Working out how long it takes…')}</p>
      {!night.dry && (
        <span className="buttons" role="group" aria-label={t('Pours')}>
          <span aria-hidden>{t('Pours')}</span>
          <OneOf among={POURS} value={night.pour} onChange={(pour) => send({ type: 'set-pour', pour })} />
        </span>
      )}
    </div>
  );
}
