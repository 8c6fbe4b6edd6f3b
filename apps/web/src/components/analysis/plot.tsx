import { type Drawer, NARROW_WIDTH } from "@stancebench/reports/plots/svg";
import type { ReactNode } from "react";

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

type PlotProps = Omit<Drawing, "svg"> & {
  /** As for `svg`. */
  draw: Drawer;
  /** It fits a phone as it is. */
  square?: boolean;
};

/** Inline, a plot takes the page's colours and fonts. Shrunk to a phone it could not be read, so it is drawn twice. */
export function Plot({ draw, name, square = false, href }: PlotProps): ReactNode {
  const svg = draw();
  return (
    <figure className="plot tight" aria-label={name}>
      <div className={square ? "square" : "wide"} dangerouslySetInnerHTML={{ __html: svg }} />
      {!square && <div className="phone" dangerouslySetInnerHTML={{ __html: draw(NARROW_WIDTH) }} />}
      <figcaption>
        <SvgLink svg={svg} name={name} href={href} />
      </figcaption>
    </figure>
  );
}
