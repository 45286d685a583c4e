# Prisma's install scripts download a native engine that Candor never runs.
allowBuilds:
  '@prisma/engines': false
  prisma: false
  esbuild: false
  core-js: false
permissions:
  '@tanstack/react-router':
    skills: false
  '@tanstack/react-table':
    skills: false
  yahoo-finance2:
    skills: false
