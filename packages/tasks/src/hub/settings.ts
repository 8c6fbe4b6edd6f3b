import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";

export interface HubSettings {
  endpoint: string;
  token?: string;
  /** Shared with Python's huggingface_hub. */
  cache: string;
  offline: boolean;
}

/** The variables that huggingface_hub reads, and the token that `hf auth login` stores. */
export function readHubSettings(env: Record<string, string | undefined> = process.env): HubSettings {
  const expand = (path: string): string => resolve(path.replace(/^~(?=$|\/)/, homedir()));
  const home = expand(env.HF_HOME || join(env.XDG_CACHE_HOME || "~/.cache", "huggingface"));
  const tokenFile = expand(env.HF_TOKEN_PATH || join(home, "token"));
  const token = env.HF_TOKEN || (existsSync(tokenFile) ? readFileSync(tokenFile, "utf8") : "");
  return {
    endpoint: (env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, ""),
    token: token.trim() || undefined,
    cache: expand(env.HF_HUB_CACHE || env.HUGGINGFACE_HUB_CACHE || join(home, "hub")),
    offline: /^(1|on|yes|true)$/i.test(env.HF_HUB_OFFLINE || env.TRANSFORMERS_OFFLINE || ""),
  };
}
