import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../target/web",
    emptyOutDir: true,
    // The server's content security policy allows no data: fonts, and the page is only ever fetched from loopback.
    assetsInlineLimit: 0,
    // With fixed names, a new build replaces the last in Maven's folders.
    rolldownOptions: { output: { entryFileNames: "viewer.js", assetFileNames: "[name][extname]" } },
    license: { fileName: "licences.md" },
    chunkSizeWarningLimit: 2000,
  },
});
