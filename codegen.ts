import type { CodegenConfig } from '@graphql-codegen/cli';

const config: CodegenConfig = {
  schema: 'server/schema.graphql',
  documents: 'client/src/**/*.graphql',
  generates: {
    'client/src/api/generated.ts': {
      plugins: ['typescript-operations', 'typescript-urql'],
      config: {
        withHooks: true,
        gqlImport: 'urql#gql',
        useTypeImports: true,
        strictScalars: true,
        // Intl formats a numeric string exactly, so money never passes through a float.
        scalars: { Date: 'string', DateTime: 'string', Decimal: '`${number}`', File: 'File' },
      },
    },
  },
};

export default config;
