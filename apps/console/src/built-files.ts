import { readFileSync } from 'node:fs';

/** A file that the build makes. The path is right from `src` as well as from `dist`. */
export const builtFile = (path: string): URL => new URL(`../dist/${path}`, import.meta.url);

export const webAsset = (name: string): string => readFileSync(builtFile(`web/${name}`), 'utf8');

export const page = (title: string, head: string, body: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${title}</title>
<link rel="icon" href="data:,">
${head}
</head>
<body>
<div id="root"></div>
<noscript>This page needs JavaScript.</noscript>
${body}
</body>
</html>
`;
