import type { JobView } from "@stancebench/competition/views/job";

/** With XMLHttpRequest, which alone tells how much of a body has gone. It rejects with a message for the form. */
function post<Reply>(url: string, body?: File, onSent?: (share: number) => void): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const silent = "The site did not answer. Look among your models to see whether this one arrived, then try again.";
    request.open("POST", url);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onSent?.(loaded / total);
    request.onerror = () => reject(new Error(silent));
    request.onload = () => {
      const { status, response: reply } = request;
      if (status < 300 && reply) resolve(reply);
      else reject(new Error(reply?.error ?? reply?.problems?.[0].message ?? `${silent} (HTTP ${status})`));
    };
    request.send(body);
  });
}

/** An archive is sent only after the site has said that it would take one. */
export async function sendModel(
  path: string,
  options: URLSearchParams,
  archive: File | undefined,
  onSent: (share: number) => void,
): Promise<JobView> {
  if (!archive) return post(`${path}?${options}`);
  await post(`${path}?${options}&check=true`);
  return post(`${path}?${options}&${new URLSearchParams({ name: archive.name })}`, archive, onSent);
}
