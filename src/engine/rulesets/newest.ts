// The only version that the browser's file carries.
export { RULES_1 as NEWEST } from './rules-1.js';
