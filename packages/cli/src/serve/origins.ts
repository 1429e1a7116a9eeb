import { InvalidArgumentError, Option } from "commander";

/** Gives each origin as browsers write it, since they are compared as text. */
function parseOrigins(text: string): string[] {
  return text.split(",").map((part) => {
    const url = URL.parse(part.trim());
    if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/` && !part.includes("*"))
      return url.origin;
    throw new InvalidArgumentError("Each must look like https://shop.example, with no path and no wildcard.");
  });
}

export function originsFlag(): Option {
  return new Option("--origins <list>", "the sites whose pages may call, separated by commas").argParser(parseOrigins);
}
