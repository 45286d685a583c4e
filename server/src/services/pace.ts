export { paced } from '../ports/pace.ts';
