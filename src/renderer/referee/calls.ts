import type { Setup } from '#shared/engine/record.ts';
import type { TableEvent } from '#shared/engine/table.ts';
import { t } from '#shared/text/index.ts';
import type { Call } from '../match/beats.ts';
import { nameOf } from '../match/words.ts';

/** The log knows this title, and does not name the roller twice. */
export const rollTitle = (name: string, total: number): string => t('{name} rolls {total}', { name, total });

export function tableCall(event: TableEvent, setup: Setup): Call {
  const { rule } = event;
  switch (event.type) {
    case 'overruled': {
      const score =
        event.score && t('The score is {first} to {second}.', { first: event.score[0], second: event.score[1] });
      const thrower = event.thrower !== undefined && t('{name} throws.', { name: nameOf(setup, event.thrower) });
      return { title: t('The table overrules'), detail: [score, thrower].filter(Boolean).join(' '), rule };
    }
    case 'substituted':
      return {
        title: t('{name} comes on', { name: nameOf(setup, event.player) }),
        detail: t('A substitute in seat {seat}.', { seat: event.player + 1 }),
        rule,
      };
    case 'conceded':
      return { title: t('{name} concedes', { name: nameOf(setup, event.player) }), rule };
    case 'abandoned':
      return { title: t('Match abandoned'), rule };
  }
}
