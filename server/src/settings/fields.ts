// Every setting. Validation, the API, the page, `.env.example` and the manual all come from here.
import { MODEL_ROLES } from '../ports/language-model.ts';
import type { Field, Fields } from './field.ts';
import { limitFields, MEMORY_FIELDS, MODEL_FIELDS, roleFields } from './model-fields.ts';
import { ANALYSIS_FIELDS, BUDGET_FIELDS, DEADLINE_FIELDS, SCHEDULE_FIELDS } from './run-fields.ts';
import { MARKET_FIELDS, SERVER_FIELDS } from './server-fields.ts';
import { SOURCE_FIELDS } from './source-fields.ts';
import { BROKER_FIELDS, ORDER_FIELDS, RISK_FIELDS } from './trading-fields.ts';

export const FIELDS = {
  ...MODEL_FIELDS,
  ...MARKET_FIELDS,
  ...ANALYSIS_FIELDS,
  ...RISK_FIELDS,
  ...ORDER_FIELDS,
  ...BROKER_FIELDS,
  ...BUDGET_FIELDS,
  ...DEADLINE_FIELDS,
  ...SCHEDULE_FIELDS,
  ...MEMORY_FIELDS,
  ...SERVER_FIELDS,
};

export interface Group {
  key: string;
  label: string;
  about: string;
  fields: Field<unknown>[];
}

const group = (key: string, label: string, about: string, ...tables: Fields[]): Group => ({
  key,
  label,
  about,
  fields: tables.flatMap((table) => Object.values(table)),
});

export const GROUPS = [
  group(
    'models',
    'Model',
    'The model that every role uses, unless it has its own.',
    MODEL_FIELDS,
    limitFields(null),
  ),
  group(
    'roles',
    'Models by role',
    'A role can have a model, an endpoint and limits of its own.',
    ...MODEL_ROLES.flatMap((role) => [roleFields(role), limitFields(role)]),
  ),
  group(
    'sources',
    'Data sources',
    'A source without its key is skipped.',
    SOURCE_FIELDS,
    MARKET_FIELDS,
  ),
  group('analysis', 'Analysis', 'How runs look at the market.', ANALYSIS_FIELDS),
  group('risk', 'Risk limits', 'What every decision is held to.', RISK_FIELDS),
  group('orders', 'Order caps', 'What every paper order is held to.', ORDER_FIELDS),
  group('broker', 'Broker', "Where the owner's paper orders go.", BROKER_FIELDS),
  group('budgets', 'Budgets', 'What may be spent on models.', BUDGET_FIELDS),
  group('deadlines', 'Deadlines', 'How long Candor waits.', DEADLINE_FIELDS),
  group('schedules', 'Schedules', 'What starts by itself.', SCHEDULE_FIELDS),
  group('memory', 'Memory', 'How the coach searches what it remembers.', MEMORY_FIELDS),
  group('server', 'Server', 'Where Candor runs and keeps its data.', SERVER_FIELDS),
];

export const ALL_FIELDS = GROUPS.flatMap(({ fields }) => fields);

export const FIELDS_BY_NAME = new Map(ALL_FIELDS.map((field) => [field.name, field]));
