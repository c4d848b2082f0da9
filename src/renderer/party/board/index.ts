export { BoardPage } from './BoardPage';
export { HistoryPage } from './HistoryPage';
export { RecapPage } from './RecapPage';
export { BoardSlide } from './BoardSlide';
