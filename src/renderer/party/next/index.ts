import './next.css';

export { NextMatch } from './NextMatch.tsx';
export { NextSlide } from './NextSlide.tsx';
export { QueuePage } from './QueuePage.tsx';
export { TournamentPage } from './TournamentPage.tsx';
