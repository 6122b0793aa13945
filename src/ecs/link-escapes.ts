/** Puts back the `#`, `&`, `/`, `=` and `?` that a mail or chat app has percent-encoded, once or more. */
export function unescapeLink(link: string): string {
  return link.replace(/%(?:25)*(2[36f]|3[df])/gi, (_, code) => decodeURIComponent(`%${code}`));
}
