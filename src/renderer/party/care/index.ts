import './care.css';

export { DrinkChoices } from './DrinkChoices';
export { Forecast } from './Forecast';
export { isDryStep } from './measures';
export { OwnCount } from './OwnCount';
export { passExtras, Penalties } from './Penalties';
export { WaterBreak } from './WaterBreak';
