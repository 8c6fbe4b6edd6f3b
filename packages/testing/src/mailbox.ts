import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { vi } from "vitest";

const LOGIN = { user: "site", password: "p@ss/word" };

export interface Message {
  /** The envelope's recipients. */
  to: string[];
  subject: string;
  text: string;
}

export interface Mailbox {
  /** For `startSite`. */
  settings: { SMTP_URL: string; STANCEBENCH_MAIL_FROM: string };
  /** Those that `linkTo` has not taken. */
  messages: Message[];
  /** Waits for the next message to an address, and takes the link in it. */
  linkTo(address: string): Promise<string>;
  stop(): Promise<void>;
}

/** A real SMTP server on a free local port. It wants a login, and refuses addresses at refused.example.org. */
export async function startMailbox(): Promise<Mailbox> {
  const messages: Message[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    onAuth: ({ username, password }, _, done) =>
      username === LOGIN.user && password === LOGIN.password ? done(null, { user: username }) : done(new Error("No")),
    onRcptTo: ({ address }, _, done) => done(address.endsWith("@refused.example.org") ? new Error("Unknown") : null),
    onData(stream, { envelope }, done) {
      simpleParser(stream).then(({ subject = "", text = "" }) => {
        messages.push({ to: envelope.rcptTo.map(({ address }) => address), subject, text });
        done();
      }, done);
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;

  function takeLink(address: string): string {
    const at = messages.findIndex(({ to }) => to.includes(address));
    if (at < 0) throw new Error(`No mail has come for ${address}.`);
    return /^https?:\/\/\S+$/m.exec(messages.splice(at, 1)[0]!.text)![0];
  }
  return {
    settings: {
      SMTP_URL: `smtp://${LOGIN.user}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${port}`,
      STANCEBENCH_MAIL_FROM: "Stancebench <site@example.org>",
    },
    messages,
    linkTo: (address) => vi.waitFor(() => takeLink(address), { timeout: 30_000 }),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}
