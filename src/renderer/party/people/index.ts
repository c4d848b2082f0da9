export { DieNameInvitation, dieNameExtras } from './DieNameInvitation';
export { FillSeats } from './FillSeats';
export { PeoplePage } from './PeoplePage';
