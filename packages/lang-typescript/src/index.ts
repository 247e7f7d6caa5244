export { typescript } from './language.js';
