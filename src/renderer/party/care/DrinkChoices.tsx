import { volume } from '#shared/party/care-words.ts';
import type { Drink, Person } from '#shared/party/person.ts';
import { ownWording, t } from '#shared/text/index.ts';
import { union } from 'es-toolkit';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../ui/fields.tsx';
import { send } from '../../ui/host.ts';

/** The sizes that each drink comes in, the usual one first. */
const SIZES: Record<Exclude<Drink, 'none'>, [number, ...number[]]> = {
  beer: [330, 200, 250, 500],
  cider: [250, 330, 500],
  wine: [100, 150, 200],
  mixed: [200, 250, 330],
};
const LIMITS = [1, 2, 3, 4, 5, 6, 8];

/** A size or a limit from an imported roster stays on offer. */
const offered = (usual: number[], own: number | undefined): number[] =>
  union(usual, own === undefined ? [] : [own]).toSorted((a, b) => a - b);

/** What a penalty is for one person. */
export function DrinkChoices({ person }: { person: Person }): ReactNode {
  const { drink, ml, dares, limit } = person;
  const change = (fields: Partial<Person>): void => send({ type: 'edit-person', person: person.id, change: fields });
  return (
    <>
      <ChoiceField<Drink>
        label={t('Drink')}
        value={drink}
        onChange={(next) => change({ drink: next, ml: next === 'none' || next === drink ? ml : SIZES[next][0] })}
        among={[
          ['none', t('Nothing')],
          ['beer', t('Beer')],
          ['cider', t('Cider')],
          ['wine', t('Wine')],
          ['mixed', t('Long drink')],
        ]}
      />
      {drink !== 'none' && (
        <>
          <ChoiceField
            label={t('Size')}
            help={t('One glass or can')}
            value={ml}
            onChange={(next) => change({ ml: next })}
            among={offered(SIZES[drink], ml).map((size) => [size, volume(size, ownWording())])}
          />
          <ChoiceField<number | undefined>
            label={t('Limit')}
            help={t('Glasses a night')}
            value={limit}
            onChange={(next) => change({ limit: next })}
            among={[
              [undefined, t('No limit')],
              ...offered(LIMITS, limit).map((glasses): [number, string] => [glasses, String(glasses)]),
            ]}
          />
        </>
      )}
      <ChoiceField
        label={t('When dry')}
        value={dares}
        onChange={(next) => change({ dares: next })}
        among={[
          [true, t('A harmless dare')],
          [false, t('Just a count')],
        ]}
      />
    </>
  );
}
