import './next.css';

export { NextMatch } from './NextMatch';
export { NextSlide } from './NextSlide';
export { QueuePage } from './QueuePage';
export { TournamentPage } from './TournamentPage';
