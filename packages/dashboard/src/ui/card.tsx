import { type ReactNode, useId } from "react";

interface CardProps {
  title: ReactNode;
  note?: ReactNode;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, note, actions, className = "", children }: CardProps): ReactNode {
  const id = useId();
  return (
    <section className={`card ${className}`} aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {note && <p className="note">{note}</p>}
        {actions && <div className="actions">{actions}</div>}
      </header>
      {children}
    </section>
  );
}
