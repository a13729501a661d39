// What the build script puts above the scripts in static/.

declare const BUILD: string;
declare const FILES: string[];
/** A bundle: the first segments of its paths, and the files that it starts with, its shell first. */
type Page = { segments: string[]; files: string[] };
declare const PAGES: Page[];

/** The address and the download size of each family's network. */
declare const NETWORKS: Record<string, { file: string; bytes: number }>;

/** The address of the table of each language but English, by tag. */
declare const LANGUAGE_FILES: Record<string, string>;
/** The text that the shell shows, by language tag. Every list has the same order. */
declare const SHELL_TEXTS: Record<string, string[]>;
declare var crowncapLanguageFiles: typeof LANGUAGE_FILES;
declare var crowncapLocale: [tag: string, table: string] | undefined;

declare const wasm_bindgen: {
  (options: { module_or_path: string | Promise<Response> }): Promise<unknown>;
  answer(job: string): string;
  get_network_name(job: string): string;
  load(file: Uint8Array): undefined;
  needs_network(job: string): boolean;
  prepare(): boolean;
  set_network(file: Uint8Array | undefined): undefined;
};

/** The build replaces this with the address of the `lobby` bundle. */
declare module "{{lobby.js}}";
