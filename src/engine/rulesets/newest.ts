// The only version that the browser's file carries.
export { RULES_2 as NEWEST } from './rules-2/index.js';
