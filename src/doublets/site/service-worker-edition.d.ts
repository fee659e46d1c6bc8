/** What the export writes above the service worker's text. */
declare const EDITION: { folder: string; files: string[] };
