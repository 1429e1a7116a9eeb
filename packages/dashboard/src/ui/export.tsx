import { csvOptions } from "@eddy/contracts/csv";
import { stringify } from "csv-stringify/browser/esm/sync";
import { Download } from "lucide-react";
import type { ReactNode } from "react";

interface ExportProps {
  /** Of the file. It is never a user's text. */
  name: string;
  /** Every row has the same fields. */
  rows: readonly object[] | undefined;
}

export function Export({ name, rows }: ExportProps): ReactNode {
  if (!rows?.length) return null;
  const save = (forExcel: boolean): void => {
    const text = stringify([...rows], { ...csvOptions(forExcel), header: true, bom: forExcel });
    const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
    Object.assign(document.createElement("a"), { href, download: `eddy-${name}.csv` }).click();
    URL.revokeObjectURL(href);
  };
  return (
    <span className="joined">
      <button type="button" aria-label={`Save ${name} as CSV`} onClick={() => save(false)}>
        <Download /> CSV
      </button>
      <button type="button" aria-label={`Save ${name} as CSV for Excel`} onClick={() => save(true)}>
        Excel
      </button>
    </span>
  );
}
