export { watchDrops } from './importing.ts';
export { SharePage } from './SharePage.tsx';
