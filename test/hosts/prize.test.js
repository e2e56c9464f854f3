// One file, so that the parts share one PostgreSQL.
import './prize/settings.js';
import './prize/claims.js';
import './prize/processes.js';
import './prize/power-cut.js';
import './prize/page.js';
