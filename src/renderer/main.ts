import './language';

// Other modules word their labels as they load, and only a dynamic import is sure to come after the language.
void import('./start');
