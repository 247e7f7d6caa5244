export { csharp } from './language.js';
