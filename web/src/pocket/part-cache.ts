/** A site's copies of its lexicons, for the page and the service worker alike. The other parts are precached. */

/** A gzipped file that the edition reads on demand. */
export interface Part {
  /** Relative to the page. The single file gives none, and holds the part in the element `part:NAME`. */
  url?: string;
  bytes: number;
  /** In the form of subresource integrity: `sha256-` and base64. */
  integrity: string;
}

/** Each copy of the site on a host has its own, since an update deletes what it does not list. */
export function openPartCache(): Promise<Cache> {
  return caches.open(`railhead-lexicons-${new URL("./", location.href).pathname}`);
}
