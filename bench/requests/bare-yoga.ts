// The yardstick: Yoga as it comes, with one field and no database.
import { createServer } from 'node:http';
import { createSchema, createYoga } from 'graphql-yoga';

const schema = createSchema({
  typeDefs: 'type Query { viewer: User! } type User { name: String! }',
  resolvers: { Query: { viewer: () => ({ name: 'Owner' }) } },
});
const yoga = createYoga({ schema, logging: false });
const server = createServer((request, response) => void yoga(request, response));
server.listen(0, '127.0.0.1', () => process.send?.(server.address()));
process.once('disconnect', () => process.exit());
