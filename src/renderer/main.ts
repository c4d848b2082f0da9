import { config } from 'zod';
import './language';

// The content security policy forbids the code that zod would otherwise generate.
config({ jitless: true });

// Other modules word their labels as they load, and only a dynamic import is sure to come after the language.
void import('./start');
