export { DieNameInvitation, dieNameExtras } from './DieNameInvitation';
export { enrol, enrolAll } from './enrol';
export { FillSeats } from './FillSeats';
export { PeoplePage } from './PeoplePage';
