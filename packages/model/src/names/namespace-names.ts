/** Where namespaces are folders, slashes separate their segments. */
export const separatorOf = (name: string): string => (name.includes('/') ? '/' : '.');

/** Whether `name` is `outer` or lies below it, by whole segments. Everything lies within the global namespace, `''`. */
export function isWithinNamespace(name: string, outer: string): boolean {
  return (
    outer === '' ||
    (name.startsWith(outer) && (name.length === outer.length || name[outer.length] === separatorOf(name)))
  );
}

/** Whether `name` ends in the segments of `suffix`. */
export function endsWithSegments(name: string, suffix: string): boolean {
  return name.endsWith(suffix) && (name.length === suffix.length || name[name.length - suffix.length - 1] === '.');
}
