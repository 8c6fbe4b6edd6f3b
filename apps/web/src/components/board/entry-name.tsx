import type { Entry } from "@stancebench/competition/views/board";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";

export function KindBadge({ kind }: Pick<Entry, "kind">): ReactNode {
  if (kind === "team") return null;
  return kind === "reference" ? <Badge tone="info">Reference</Badge> : <Badge>Reported</Badge>;
}

type EntryNameProps = Pick<Entry, "team" | "kind" | "note" | "source"> & { href?: string; children?: ReactNode };

export function EntryName({ team, kind, note, source, href, children }: EntryNameProps): ReactNode {
  return (
    <th scope="row" className="wraps">
      {href ? (
        <a className="entry-name" href={href}>
          {team}
        </a>
      ) : (
        <span className="entry-name">{team}</span>
      )}{" "}
      {source ? (
        <a className="badge" href={source.url} title={source.title}>
          Reported<span className="visually-hidden"> in {source.title}</span>
        </a>
      ) : (
        <KindBadge kind={kind} />
      )}
      {children}
      {note && <span className="subline">{note}</span>}
    </th>
  );
}
