import type { Setup } from '@shared/engine/record';
import type { TableEvent } from '@shared/engine/table';
import type { Call } from '../match/beats';
import { nameOf } from '../match/words';

export function tableCall(event: TableEvent, setup: Setup): Call {
  const { rule } = event;
  switch (event.type) {
    case 'overruled': {
      const score = event.score && `The score is ${event.score.join(' to ')}.`;
      const thrower = event.thrower !== undefined && `${nameOf(setup, event.thrower)} throws.`;
      return { title: 'The table overrules', detail: [score, thrower].filter(Boolean).join(' '), rule };
    }
    case 'substituted':
      return {
        title: `${nameOf(setup, event.player)} comes on`,
        detail: `A substitute in seat ${event.player + 1}.`,
        rule,
      };
    case 'conceded':
      return { title: `${nameOf(setup, event.player)} concedes`, rule };
    case 'abandoned':
      return { title: 'Match abandoned', rule };
  }
}
