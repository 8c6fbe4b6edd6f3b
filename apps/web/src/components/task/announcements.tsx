import type { Announcement } from "@stancebench/competition/views/hosting";
import type { ReactNode } from "react";
import { Markdown } from "@/components/ui/markdown";
import { Time } from "@/components/ui/time";

interface AnnouncementsProps {
  announcements: Announcement[];
  action?: (announcement: Announcement) => ReactNode;
}

export function Announcements({ announcements, action }: AnnouncementsProps): ReactNode {
  return (
    <ul className="ruled plain-list" aria-label="Announcements">
      {announcements.map((announcement) => (
        <li key={announcement.id} className="tight">
          <div className="row spread">
            <div className="wraps">
              <h3>{announcement.title}</h3>
              <span className="subline">
                <Time at={announcement.at} exact />
              </span>
            </div>
            {action?.(announcement)}
          </div>
          {announcement.body && <Markdown>{announcement.body}</Markdown>}
        </li>
      ))}
    </ul>
  );
}
