import './care.css';

export { DrinkChoices } from './DrinkChoices.tsx';
export { Forecast } from './Forecast.tsx';
export { isDryStep } from './measures.ts';
export { OwnCount } from './OwnCount.tsx';
export { passExtras, Penalties } from './Penalties.tsx';
export { WaterBreak } from './WaterBreak.tsx';
