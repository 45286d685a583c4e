/** A vendor's text, linked only where its address is a web page. */
export function OutsideLink({ url, children }: { url: string | null; children: string }) {
  if (url === null || !/^https?:\/\//i.test(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}
