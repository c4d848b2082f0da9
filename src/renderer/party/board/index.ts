import './board.css';
import './history.css';
import './poster.css';

export { BoardPage } from './BoardPage';
export { HistoryPage } from './HistoryPage';
export { RecapPage } from './RecapPage';
export { BoardSlide } from './BoardSlide';
