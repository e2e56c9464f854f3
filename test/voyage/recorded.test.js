// A replay must verify alike in every JavaScript engine, so the recorded ones run in the browser too.
import './recorded.node.test.js';
