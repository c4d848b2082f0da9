// Other modules build their schemas and word their labels as they load, so the order matters.
import './schemas.ts';
import './language.ts';
import './ui/theme.css';
import './start.tsx';
