import type { GraphQLFieldResolver } from 'graphql';
import type { Context } from '../context.ts';

type Resolver = GraphQLFieldResolver<unknown, Context>;

function isAnothers(value: unknown, viewerId: string): boolean {
  if (Array.isArray(value)) return value.some((item) => isAnothers(item, viewerId));
  if (typeof value !== 'object' || value === null || !('ownerId' in value)) return false;
  if ('purpose' in value && value.purpose === 'NEWSROOM') return false;
  return typeof value.ownerId === 'string' && value.ownerId !== viewerId;
}

/**
 * A second line behind each resolver's own filter: a row that names another owner becomes an
 * unexpected error, which is logged and masked.
 */
export function checkingOwner(resolve: Resolver, name: string): Resolver {
  return (source, args, context, info) => {
    const checked = (value: unknown) => {
      if (isAnothers(value, context.viewer.id)) throw new Error(`${name} read another user's row`);
      return value;
    };
    const result = resolve(source, args, context, info);
    // Prisma's promises are only thenables.
    return typeof result === 'object' && result !== null && 'then' in result
      ? Promise.resolve(result).then(checked)
      : checked(result);
  };
}
