export { watchDrops } from './importing';
export { SharePage } from './SharePage';
