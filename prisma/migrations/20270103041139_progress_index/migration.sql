-- CreateIndex
CREATE INDEX "Score_progress_idx" ON "Score"("phaseId", "subtask", "signature", "submittedAt", "merit");
