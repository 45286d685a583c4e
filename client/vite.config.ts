import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  plugins: [react(), compression({ algorithms: ['gzip'], include: /\.(css|js)$/ })],
  // React, Mantine, the router and urql make one chunk of about 600 kB, or 200 kB gzipped.
  build: { chunkSizeWarningLimit: 700, license: { fileName: 'licenses.txt' } },
  server: {
    host: '127.0.0.1',
    proxy: {
      // Host stays as the browser sent it, because the server refuses an Origin that differs from it.
      '/graphql': {
        target: `http://127.0.0.1:${process.env.PORT || 4000}`,
        changeOrigin: false,
        ws: true,
      },
      '/export': { target: `http://127.0.0.1:${process.env.PORT || 4000}`, changeOrigin: false },
      '/auth/': { target: `http://127.0.0.1:${process.env.PORT || 4000}`, changeOrigin: false },
    },
  },
});
