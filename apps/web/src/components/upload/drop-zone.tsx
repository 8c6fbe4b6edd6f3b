import { listed } from "@stancebench/core/wording";
import { type DragEvent, type ReactNode, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import { describeBytes } from "@/lib/wording";

interface DropZoneProps {
  label?: string;
  files: File[];
  hint: string;
  onFiles: (files: File[]) => void;
  onError: (message: string) => void;
}

export function DropZone({ label = "Prediction file", files, hint, onFiles, onError }: DropZoneProps): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [dragging, setDragging] = useState(false);
  const size = files.reduce((sum, file) => sum + file.size, 0);

  // On a slow line, a file can be chosen before the page's script has started.
  const takeEarlyChoice = useEffectEvent(() => take(input.current!));
  useEffect(() => takeEarlyChoice(), []);

  function take(field: HTMLInputElement): void {
    if (field.files?.length) onFiles([...field.files]);
    // Or choosing the same file again, once it is mended, would not count as a change.
    field.value = "";
  }

  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    setDragging(true);
  }

  function onDrop(event: DragEvent): void {
    event.preventDefault();
    setDragging(false);
    const { items, files: dropped } = event.dataTransfer;
    if ([...items].some((item) => item.webkitGetAsEntry()?.isDirectory)) {
      onError("That is a folder. Drop the files inside it, or zip it.");
    } else if (dropped.length > 0) onFiles([...dropped]);
  }

  return (
    <div className="drop-zone" data-dragging={dragging} data-filled={files.length > 0}>
      <input
        ref={input}
        type="file"
        multiple
        aria-label={label}
        aria-describedby={id}
        onDragOver={onDragOver}
        onDragLeave={() => setDragging(false)}
        onDrop={onDrop}
        onChange={({ currentTarget }) => take(currentTarget)}
      />
      <svg
        width="28"
        height="28"
        viewBox="0 0 24 24"
        fill="none"
        stroke="currentColor"
        strokeWidth="1.4"
        aria-hidden="true"
      >
        <path
          d={files.length > 0 ? "M14 3H6v18h12V7zv4h4M9 12h6m-6 4h6" : "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 15v5h16v-5"}
        />
      </svg>
      <div id={id} className="tight" aria-live="polite">
        <strong>
          {files.length > 0 ? listed(files.map(({ name }) => name)) : "Drop your file here, or choose it"}
        </strong>
        <span className="muted small">
          {files.length > 0 ? `${describeBytes(size)} · drop or choose another to replace it` : hint}
        </span>
      </div>
    </div>
  );
}
