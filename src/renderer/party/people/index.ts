export { DieNameInvitation, dieNameExtras } from './DieNameInvitation.tsx';
export { FillSeats } from './FillSeats.tsx';
export { PeoplePage } from './PeoplePage.tsx';
