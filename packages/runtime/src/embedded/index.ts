import { resolve } from "node:path";
import { OperatorError } from "@eddy/contracts";
import type { Logger } from "pino";
import type { Backend } from "../backend.ts";
import { refuseDamage } from "./damage.ts";
import { Disk } from "./disk.ts";
import { EmbeddedLog } from "./embedded-log.ts";
import { EmbeddedStore } from "./embedded-store.ts";
import { lockFolder } from "./folder-lock.ts";

export interface EmbeddedOptions {
  folder: string;
  logger: Logger;
}

const REASONS: Record<string, string> = {
  EEXIST: "it is a file, not a folder",
  ENOTDIR: "part of its path is a file",
  EACCES: "this user may not write to it",
  EROFS: "its file system is read-only",
};

/** Opens a durable log and store in a folder, which it makes if need be, and which no other process may share. */
export async function openEmbedded({ folder, logger }: EmbeddedOptions): Promise<Backend> {
  const path = resolve(folder);
  let unlock: (() => void) | undefined;
  try {
    unlock = lockFolder(path);
    await refuseDamage(path);
    return assemble(new Disk(path), unlock, logger);
  } catch (error) {
    unlock?.();
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new OperatorError(`cannot use the data folder ${path}: ${REASONS[code] ?? message}`);
  }
}

function assemble(disk: Disk, unlock: () => void, logger: Logger): Backend {
  const log = new EmbeddedLog(disk, logger);
  let closing: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    await log.close();
    await disk.close();
    unlock();
  };
  return { log, store: new EmbeddedStore(disk), close: () => (closing ??= close()) };
}
