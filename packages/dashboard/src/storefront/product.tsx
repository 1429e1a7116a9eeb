import type { List } from "@eddy/contracts";
import type { ReactNode } from "react";
import { decimal } from "../format.ts";
import { Badge } from "../ui/small.tsx";
import { Picture } from "./picture.tsx";

export type Product = List["items"][number];

interface ProductCardProps {
  product: Product;
  isNew?: boolean;
  onClick(product: Product): void;
}

export function ProductCard({ product, isNew, onClick }: ProductCardProps): ReactNode {
  const { title, itemId, attributes, reason } = product;
  return (
    <li>
      <button type="button" className="product" onClick={() => onClick(product)}>
        <Picture of={product} />
        <span className="label">
          <bdi className="name">{title ?? itemId}</bdi>
          {typeof attributes?.price === "number" && <span className="note number">{decimal(attributes.price)}</span>}
        </span>
        {reason && <span className="note">{reason.text}</span>}
        {isNew && <Badge tone="accent">new</Badge>}
      </button>
    </li>
  );
}
