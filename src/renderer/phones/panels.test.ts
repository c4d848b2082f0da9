import { MatchHost } from '#shared/match/host.ts';
import { botSetup } from '#shared/match/seats.ts';
import { nightSchema, partySchema } from '#shared/party/party.ts';
import { addPerson } from '#shared/party/roster.ts';
import { expect, test, vi } from 'vitest';
import { useApp } from '../app-store.ts';
import { joinOffers } from '../games/biscuit/phone.ts';
import { latestView, send } from '../match/client.ts';
import { useMatch } from '../match/store.ts';
import { useParty } from '../party/store.ts';
import { panelFor } from './panels.ts';

vi.mock('../games/index.ts', () => ({
  screensOf: (game) => ({ offers: () => [], ...(game === 'biscuit' && { joinOffers }) }),
}));
vi.mock('../match/playback.ts', () => ({}));
vi.mock('../party/care/due.ts', () => ({ openLines: () => [], useDue: { getState: () => undefined } }));
vi.stubGlobal('reportError', (error) => expect.unreachable(error));
vi.mock('../language.ts', () => ({ speakDry: () => undefined }));

const phoneOf = (person) => ({ id: person, person, connected: true, referee: false, delayMs: 0 });
const [ANN, BEN] = ['ann', 'ben'].map(phoneOf);

/** Four bots are playing, and Ann and Ben are looking on. */
function openMatch(game = 'beer-die-seated') {
  const party = partySchema.parse({ nights: [nightSchema.parse({ id: 'night', startedAt: 0 })] });
  useParty.setState(addPerson(addPerson(party, 'ann', 'Ann'), 'ben', 'Ben'), true);
  const host = MatchHost.start(botSetup(game), { id: 'match', seed: 'a' });
  vi.stubGlobal('window', { plunk: { send: (intent) => (host.send(intent), Promise.resolve(host.view)) } });
  useApp.setState({ pages: [] });
  show(host);
  return host;
}

function show({ view }) {
  latestView.setState(view, true);
  useMatch.setState({ view, state: view.state, staged: view.state, ready: false }, true);
}

const act = (host, action) => host.send({ type: 'play', step: host.view.step, play: { type: 'act', action } });
const labels = (offers) => offers.map(({ label }) => label);

test('of presses that cross, a seat goes to the first guest, and a guest gets one seat', async () => {
  const host = openMatch();
  const [ann, ben] = [ANN, BEN].map((phone) => panelFor(phone).controls);
  for (const offer of [ann[0], ben[0], ann[1]]) offer.act();
  await new Promise((resolve) => send(() => resolve()));
  expect(host.view.setup.players.map(({ name }) => name)).toEqual(['Ann', 'Barley', 'Pip', 'Malt']);
});

test('a panel does not change before the TV has shown the end of the match', () => {
  const host = openMatch();
  const before = JSON.stringify(panelFor(ANN));
  act(host, { type: 'concede', player: 0 });
  useMatch.setState({ view: host.view });
  expect(JSON.stringify(panelFor(ANN))).toBe(before);
  useMatch.setState({ state: host.view.state });
  expect(panelFor(ANN)).toMatchObject({ title: 'Won by Pip and Malt', controls: [] });
});

test('the referee’s phone cannot undo while an entry is being corrected on the TV', () => {
  const host = openMatch();
  act(host, { type: 'overrule', score: [1, 0] });
  show(host);
  const referee = { ...ANN, referee: true };
  expect(labels(panelFor(referee).extras)).toContain('Undo');
  useApp.setState({ pages: [{ name: 'entry', index: 0 }] });
  expect(labels(panelFor(referee).extras)).not.toContain('Undo');
});

test('someone who has left Biscuit can pull up a chair again', () => {
  const host = openMatch('biscuit');
  act(host, { type: 'join', name: 'Ann', after: 3, meta: { person: 'ann' } });
  show(host);
  expect(panelFor(ANN).controls).toEqual([]);
  act(host, { type: 'leave', player: 4 });
  show(host);
  expect(labels(panelFor(ANN).controls)).toEqual(['Pull up a chair']);
});

test('a count is not given while the TV has yet to show what may be in it', async () => {
  const host = openMatch();
  window.plunk.summaries = () => Promise.resolve('[]');
  act(host, { type: 'concede', player: 0 });
  latestView.setState(host.view, true);
  useMatch.setState({ view: host.view });
  panelFor(ANN)
    .extras.find(({ id }) => id === 'count')
    .act();
  await new Promise((resolve) => setTimeout(resolve));
  expect(panelFor(ANN).detail).toBe('');
  useMatch.setState({ state: host.view.state });
  expect(panelFor(ANN).detail).toBe('Nothing so far tonight.');
});
