// The entry of the one-file build. It exports nothing, so the bundle needs no global name.
import './index.js';
