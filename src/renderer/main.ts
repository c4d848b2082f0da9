// Other modules build their schemas and word their labels as they load, so the order matters.
import './schemas';
import './language';
import './start';
