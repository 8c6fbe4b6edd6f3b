import type { ReactNode } from "react";
import { ScrollFrame } from "@/components/ui/table";

interface Drawing {
  /** From @stancebench/reports, which escapes every name in it. Never pass anything else. */
  svg: string;
  /** Names the figure and its download. */
  name: string;
  /** A route that serves the plot, which spares the page a second copy of it. */
  href?: string;
}

export function SvgLink({ svg, name, href }: Drawing): ReactNode {
  return (
    <a
      href={href ?? `data:image/svg+xml,${encodeURIComponent(svg)}`}
      download={`${name.toLowerCase().replaceAll(" ", "-")}.svg`}
    >
      Download SVG<span className="visually-hidden">: {name}</span>
    </a>
  );
}

export function Plot({ svg, name, square = false, href }: Drawing & { square?: boolean }): ReactNode {
  return (
    <figure className={square ? "plot square tight" : "plot tight"}>
      <ScrollFrame label={name}>
        {/* Inline, the plot takes the page's colours and fonts. */}
        <div dangerouslySetInnerHTML={{ __html: svg }} />
      </ScrollFrame>
      <figcaption>
        <SvgLink svg={svg} name={name} href={href} />
      </figcaption>
    </figure>
  );
}
