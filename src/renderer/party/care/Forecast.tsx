import type { Setup } from '#shared/engine/record.ts';
import { atRealTable, peopleIn } from '#shared/match/seats.ts';
import { pourOf } from '#shared/party/care.ts';
import { forecastOfCup, type Cup } from '#shared/party/event-forecast.ts';
import type { Forecast as Figures } from '#shared/party/forecast.ts';
import { tablesOf, tonightOf, type Night } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { OneOf } from '../../ui/fields.tsx';
import { send, useParty } from '../../ui/host.ts';
import './care.css';
import { useForecast } from './use-forecast.ts';

type Pour = number | 'book';

const POURS: [Pour, string][] = [
  ['book', t('By the book')],
  [1, t('Table pace')],
  [0.5, t('Half')],
  [0.25, t('Quarter')],
];

const choose = (pour: Pour): void =>
  send({ type: 'set-pour', ...(pour === 'book' ? { pour: 1, byTheBook: true } : { pour }) });

const roughly = (amount: number, step: number): number => Math.max(Math.round(amount / step), 1) * step;

function wordLength({ minutes, endless }: Figures, of: ForecastProps['of']): string {
  if (endless) return t('Lasts as long as you like');
  const time =
    minutes < 90
      ? t('{minutes} min', { minutes: roughly(minutes, minutes < 15 ? 1 : 5) })
      : t('{hours, number} h', { hours: roughly(minutes / 60, 0.5) });
  if (!of) return t('About {time}', { time });
  return of === 'queue' ? t('One match: about {time}', { time }) : t('Whole tournament: about {time}', { time });
}

/** In each person's own glasses, so that it says nothing of anybody's drink, size or limit. */
function wordAmount({ minutes, glasses: book, paced, endless }: Figures, night: Night): string {
  const poured = book * pourOf(night, paced);
  const [glasses, rate] = [roughly(poured, 0.1), roughly((poured * 60) / minutes, 0.1)];
  return endless
    ? t('{rate, number} glasses an hour each', { rate })
    : t('{glasses, plural, one {# glass} other {# glasses}} each, {rate, number} an hour', { glasses, rate });
}

interface ForecastProps {
  setup: Setup;
  /** What the match opens, if anything. */
  of?: 'queue' | Omit<Cup, 'tables'>;
}

/** Roughly how long play takes, how much it pours and how fast, with other pours on offer. */
export function Forecast({ setup, of }: ForecastProps): ReactNode {
  const party = useParty();
  const night = tonightOf(party);
  const match = useForecast(setup);
  const real = atRealTable(setup);
  const tables = real ? tablesOf(party).length : 1;
  const forecast = match && typeof of === 'object' ? forecastOfCup(match, { ...of, tables }) : match;
  const pours = !night.dry && (real || peopleIn(setup).length > 0);
  return (
    <div className="care-forecast" role="group" aria-label={t('Forecast')}>
      <p>
        {forecast ? wordLength(forecast, of) : t('Working out how long it takes…')}
        <br />
        {forecast && pours ? wordAmount(forecast, night) : '\u00A0'}
      </p>
      {!night.dry && (
        <span className="buttons" role="group" aria-label={t('Pours')}>
          <span aria-hidden>{t('Pours')}</span>
          <OneOf<Pour> among={POURS} value={night.byTheBook ? 'book' : night.pour} onChange={choose} />
        </span>
      )}
    </div>
  );
}
