import { mapKeys, omit, pickBy, sortBy } from 'es-toolkit';
import { ownWording } from '../text/index.ts';
import { countEdits, pooledFields, type Edited } from './edits.ts';
import { nightSchema, type Night, type Party } from './party.ts';
const PRESENT = 'presence/';

/** Each person's presence is a field of its own. The tables stay on their laptop. */
function editedOf({ presence, edits, ...night }: Night): Edited {
  return { fields: { ...omit(night, ['id', 'tables']), ...mapKeys(presence, (_, id) => PRESENT + id) }, edits };
}

/** For a change made on this laptop. */
export function withNightEditsCounted(before: Party, after: Party): Party {
  const nights = after.nights.map((night) => {
    const old = before.nights.includes(night) ? undefined : before.nights.find(({ id }) => id === night.id);
    const edits = old && countEdits(editedOf(old), editedOf(night).fields);
    return edits ? { ...night, edits } : night;
  });
  return { ...after, nights };
}

export function pooledNight(ours: Night, theirs: Night): Night {
  const { fields, edits } = pooledFields(editedOf(ours), editedOf(theirs));
  const presence = mapKeys(
    pickBy(fields, (_, key) => key.startsWith(PRESENT)),
    (_, key) => key.slice(PRESENT.length),
  );
  return nightSchema.parse({
    ...fields,
    id: ours.id,
    presence,
    ...(ours.tables && { tables: ours.tables }),
    ...(edits && { edits }),
  });
}

/** Their places in teams stay, since results and the order of the queue were played with them. */
export const withoutPeople = (night: Night, ids: string[]): Night => ({
  ...night,
  presence: omit(night.presence, ids),
  ...(night.edits && {
    edits: omit(
      night.edits,
      ids.map((id) => PRESENT + id),
    ),
  }),
});

/** Oldest first, and then tonight. */
export const withTonight = (nights: Night[], tonight: string | undefined): Night[] =>
  sortBy(nights, [({ id }) => Number(id === tonight), 'startedAt', 'id']);

/** Its own name, or else its date. */
export const nightName = ({ name, startedAt }: Night, { locale } = ownWording()): string =>
  name ?? new Date(startedAt).toLocaleDateString(locale, { dateStyle: 'full' });
