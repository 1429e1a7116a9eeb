import type { User } from "@eddy/contracts";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useRead, useSession } from "../api.ts";
import { hrefOf, useRoute } from "../route.ts";
import { RankedList } from "../ui/ranked-list.tsx";
import { Facts } from "../ui/small.tsx";
import { UserHistory } from "./history.tsx";
import { Sample } from "./sample.tsx";

function Attributes({ userId }: { userId: string }): ReactNode {
  return <Facts of={Object.entries(useRead<User>("users", { userId }).data?.attributes ?? {})} />;
}

export function UsersPage(): ReactNode {
  const { id: userId } = useRoute();
  const { defaultModel } = useSession().about;
  const [model, setModel] = useState(defaultModel);
  const [rival, setRival] = useState(defaultModel === "popular" ? "hybrid" : "popular");
  return (
    <>
      <search>
        <form className="finder" action={(fields) => location.assign(hrefOf("users", String(fields.get("id"))))}>
          <Search />
          <input key={userId} name="id" aria-label="User id" placeholder="A user's exact id" defaultValue={userId} />
          <button type="submit" className="primary">
            Look up
          </button>
          {userId !== undefined && <a href={hrefOf("users")}>Pick another</a>}
        </form>
      </search>
      {userId === undefined ? (
        <Sample />
      ) : (
        <>
          <Attributes userId={userId} />
          <div className="grid thirds">
            <UserHistory key={userId} userId={userId} />
            <RankedList
              title="Recommended"
              route="recommendations"
              about={{ userId }}
              model={model}
              onModel={setModel}
            />
            <RankedList title="Versus" route="recommendations" about={{ userId }} model={rival} onModel={setRival} />
          </div>
        </>
      )}
    </>
  );
}
