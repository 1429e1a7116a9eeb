// It imports nothing, so that a browser can have it without the schemas.

/** Text that Excel would turn into a number, a date or a truth value, and that is safe between quotes in a formula. */
const CONVERTIBLE = /^(?=.*\d|true$|false$)[\w .,:/%$€£()+-]{1,255}$/i;

function keepAsText(value: string): string | { value: string; escape_formulas: boolean } {
  return CONVERTIBLE.test(value) ? { value: `="${value}"`, escape_formulas: false } : value;
}

/** For csv-stringify. Text is quoted, and gets an apostrophe if it could start a formula. */
export function csvOptions(forExcel: boolean): object {
  return {
    quoted_string: true,
    escape_formulas: true,
    cast: { boolean: String, ...(forExcel && { string: keepAsText }) },
  };
}
