import type { UserSample } from "@eddy/contracts";
import type { ReactNode } from "react";
import { useRead } from "../api.ts";
import { counted } from "../format.ts";
import { hrefOf } from "../route.ts";
import { Card } from "../ui/card.tsx";
import { Time } from "../ui/small.tsx";
import { Empty, Loaded } from "../ui/states.tsx";

export function Sample(): ReactNode {
  return (
    <Card title="Someone to start from" note="A sample of old and new users, the most lately active first.">
      <Loaded query={useRead<UserSample>("admin/users")}>
        {({ users }) =>
          users.length === 0 ? (
            <Empty title="No users yet">A user appears with their first event.</Empty>
          ) : (
            <ul className="people">
              {users.map(({ userId, events, latest }) => (
                <li key={userId}>
                  <a href={hrefOf("users", userId)}>
                    <bdi className="name">{userId}</bdi>
                    <span className="note">
                      {counted(events, "event")} · <Time of={latest} />
                    </span>
                  </a>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </Card>
  );
}
