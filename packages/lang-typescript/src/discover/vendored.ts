const VENDORED =
  /(?:^|\/)(?:wwwroot\/(?:lib|_framework|_content)|(?:bin|obj)\/(?:Debug|Release))\/|(?:^|\/)(?:vendor|third[_-]party)\/.*\.[cm]?js$|(?:[.-]min|\.bundle|\.chunk|-vsdoc|\.intellisense|-\d+\.\d+\.\d+[\w.]*)\.[cm]?js$|(?:^|\/)\.pnp\.[\w.]+$/i;

export const isVendored = (path: string): boolean => VENDORED.test(path);
