export { BoardPage } from './BoardPage.tsx';
export { HistoryPage } from './HistoryPage.tsx';
export { RecapPage } from './RecapPage.tsx';
export { BoardSlide } from './BoardSlide.tsx';
