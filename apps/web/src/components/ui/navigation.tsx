import type { ReactNode } from "react";

export interface Destination {
  title: string;
  href: string;
  current: boolean;
}

interface NavigationProps {
  label: string;
  links: Destination[];
}

function anchors(links: Destination[], kind: "page" | "true"): ReactNode {
  return links.map(({ title, href, current }) => (
    <a key={href} href={href} aria-current={current ? kind : undefined}>
      {title}
    </a>
  ));
}

/** The pages of one thing, such as a task. */
export function Tabs({ label, links }: NavigationProps): ReactNode {
  return (
    <nav className="tabs" aria-label={label}>
      {anchors(links, "page")}
    </nav>
  );
}

/** Variants of one page, such as its phases. With one variant there is nothing to choose. */
export function Segmented({ label, links }: NavigationProps): ReactNode {
  if (links.length < 2) return null;
  return (
    <nav className="segmented" aria-label={label}>
      <span className="eyebrow">{label}</span>
      <div>{anchors(links, "true")}</div>
    </nav>
  );
}
