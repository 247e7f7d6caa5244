const GENERATED_NAME = /(?:^|[\\/])TemporaryGeneratedFile_[^\\/]*$|\.(?:designer|generated|g|g\.i)\.[^.\\/]*$/i;
const GENERATED_HEADER = /<auto-?generated/;

/** As Roslyn decides it: by the file's name, or by a comment before the first token other than a documentation comment. */
export function isGenerated(path: string, text: string, comments: readonly number[], codeStart: number): boolean {
  for (let at = 0; at < comments.length && (comments[at] as number) < codeStart; at += 2) {
    const comment = text.slice(comments[at], comments[at + 1]);
    if (GENERATED_HEADER.test(comment) && !/^(?:\/\/\/(?!\/)|\/\*\*(?![*/]))/.test(comment)) return true;
  }
  return GENERATED_NAME.test(path);
}
