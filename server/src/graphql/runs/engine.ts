import type { Engine } from '../../domain/runs/run.ts';
import { describedEnum } from '../enums.ts';

export const EngineEnum = describedEnum<Engine>('Engine', 'What does the writing and weighing.', {
  MODEL: 'A language model.',
  RULES:
    'Small documented rules, with prose from templates. Never a stand-in for a model that failed.',
});
