import { defineConfig } from "vite";

// The player's page is built apart, so that the folder that players are served holds nothing of the designer's.
const VIEWER = { root: ".", publicDir: "public", outDir: "../target/web", script: "viewer.js" };
const PLAYER = {
  root: "src/player",
  publicDir: "../../public",
  outDir: "../../../target/web/player",
  script: "player.js",
};

export default defineConfig(({ mode }) => {
  const { root, publicDir, outDir, script } = mode === "player" ? PLAYER : VIEWER;
  return {
    root,
    publicDir,
    build: {
      outDir,
      emptyOutDir: true,
      // The server's content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      // With fixed names, a new build replaces the last in Maven's folders.
      rolldownOptions: {
        output: { entryFileNames: script, chunkFileNames: "[name].js", assetFileNames: "[name][extname]" },
      },
      cssCodeSplit: false,
      license: { fileName: "licences.md" },
      chunkSizeWarningLimit: 2000,
    },
  };
});
