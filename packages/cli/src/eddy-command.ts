import { Command, type Option } from "commander";

/** A command whose every flag has an `EDDY_*` variable. */
export class EddyCommand extends Command {
  /** Commander reads a variable only if it is named before its option is added. */
  override addOption(option: Option): this {
    const variable = `EDDY_${option.name().toUpperCase().replaceAll("-", "_")}`;
    // Commander takes any value, even an empty one, for a setting, and as turning a switch on.
    const off = option.isBoolean() ? ["", "0", "false"] : [""];
    if (off.includes(process.env[variable] as string)) delete process.env[variable];
    return super.addOption(option.env(variable));
  }
}
