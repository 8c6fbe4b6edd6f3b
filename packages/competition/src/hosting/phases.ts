import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import type { Transaction } from "@stancebench/db/client";
import { reviseBoard } from "../boards/ranking-job";
import { choicesPast } from "../entries/finals";
import { DEFAULT_LIMITS } from "../entries/quota";
import { deleteJobs, discardFiles } from "../jobs/files";
import { choosePhase, type Phase, phasesOf } from "../tasks/phases";
import { chooseSplit, splitsOf } from "../tasks/splits";
import { parseInput, typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import { type NewPhase, newPhaseSchema, type PhaseChanges, phaseChangesSchema } from "../views/hosting";
import { isPublished } from "../visibility";
import { describeChanges, type Recorder } from "./audit";
import { organise, refuseBuiltIn } from "./authority";
import { prolongsContest, requireKnowingChoice } from "./known-labels";
import { deleteSubmissions } from "./settings";

const MAX_PHASES = 20;

type Rules = Pick<Phase, Exclude<keyof PhaseChanges, "despiteKnownLabels">>;

/** Where a team cannot see the deciding score, counting its best would be choosing on the test set. */
export function phaseDefaults(
  board: Phase["board"],
  parts: boolean,
): Pick<Phase, "dailyLimit" | "totalLimit" | "finalLimit"> {
  return { ...DEFAULT_LIMITS, finalLimit: parts || board === "blind" ? 1 : null };
}

function withChanges(old: Rules, changes: PhaseChanges): Rules {
  const kept = <Name extends keyof Rules>(name: Name): Rules[Name] =>
    (changes[name] === undefined ? old[name] : changes[name]) as Rules[Name];
  const instant = (name: "opensAt" | "closesAt" | "frozenAt"): Date | null => {
    const value = kept(name);
    return value && new Date(value);
  };
  const board = kept("board");
  const rules = {
    title: typedLine(kept("title"), "A phase's title", { min: 1, max: 100 }),
    opensAt: instant("opensAt"),
    closesAt: instant("closesAt"),
    board,
    frozenAt: board === "frozen" ? (instant("frozenAt") ?? old.frozenAt ?? new Date()) : null,
    dailyLimit: kept("dailyLimit"),
    totalLimit: kept("totalLimit"),
    finalLimit: kept("finalLimit"),
    acceptsModels: kept("acceptsModels"),
    withholdsItems: kept("withholdsItems"),
  };
  if (rules.opensAt && rules.closesAt && rules.closesAt <= rules.opensAt)
    throw new UsageError("A phase must close after it opens.");
  if (rules.withholdsItems && !rules.acceptsModels) {
    throw new UsageError("A phase that withholds its items must accept models, or nobody could enter it.");
  }
  return rules;
}

/** An organiser's change to one phase of a hosted task. */
export function organisePhase<T>(
  viewer: Viewer,
  address: PhaseAddress,
  change: (transaction: Transaction, record: Recorder, phase: Phase) => Promise<T>,
): Promise<T> {
  return organise(viewer, address.task, async (transaction, record, task) => {
    refuseBuiltIn(task);
    const phase = choosePhase(await phasesOf(address.task, transaction), address);
    const result = await change(transaction, record, phase);
    await reviseBoard(transaction, phase.id);
    return result;
  });
}

/** A new phase is blind unless it says otherwise. */
export function addPhase(viewer: Viewer, taskId: string, input: NewPhase): Promise<void> {
  return organise(viewer, taskId, async (transaction, record, task) => {
    refuseBuiltIn(task);
    const { id: slug, split: splitName, ...changes } = parseInput(newPhaseSchema, input);
    const split = chooseSplit(await splitsOf(taskId, transaction), splitName);
    if (!split.scored) throw new UsageError(`The split ${splitName} is for training, and is never scored.`);
    const others = await transaction.phase.findMany({ where: { taskId }, select: { slug: true, position: true } });
    if (others.some((other) => other.slug === slug)) throw new UsageError(`This task already has a phase "${slug}".`);
    if (others.length >= MAX_PHASES) throw new UsageError(`A task can have ${MAX_PHASES} phases.`);
    const { title, board = "blind" } = changes;
    const unset = { opensAt: null, closesAt: null, frozenAt: null, acceptsModels: false, withholdsItems: false };
    const rules = withChanges({ title, board, ...unset, ...phaseDefaults(board, split.parts) }, changes);
    const risky = split.revealed && prolongsContest(undefined, { ...rules, parts: split.parts });
    const choice = risky ? requireKnowingChoice(splitName, changes.despiteKnownLabels) : "";
    const position = Math.max(...others.map((other) => other.position)) + 1;
    await transaction.phase.create({ data: { id: randomUUID(), taskId, slug, splitName, position, ...rules } });
    await record("add-phase", `Added the phase ${slug} on ${splitName}. ${describeChanges({}, rules)}${choice}`);
  });
}

export function updatePhase(viewer: Viewer, address: PhaseAddress, input: PhaseChanges): Promise<void> {
  return organisePhase(viewer, address, async (transaction, record, phase) => {
    const given = parseInput(phaseChangesSchema, input);
    const rules = withChanges(phase, given);
    const changes = describeChanges(phase, rules);
    if (!changes) return;
    const reopens = !rules.closesAt || rules.closesAt > new Date();
    if (isPublished(phase) && !phase.draft && reopens) {
      throw new UsageError(
        "This phase's results are published, so it cannot reopen. Add a new phase on the same split.",
      );
    }
    const risky = phase.revealed && prolongsContest(phase, { ...phase, ...rules });
    const choice = risky ? requireKnowingChoice(phase.splitName, given.despiteKnownLabels) : "";
    if (rules.finalLimit !== null && (await choicesPast(transaction, phase, rules.finalLimit)).length > 0) {
      throw new UsageError(`A team has already chosen more final submissions than ${rules.finalLimit}.`);
    }
    await transaction.phase.updateMany({ where: { id: phase.id }, data: rules });
    await record("update-phase", `Changed the phase ${phase.slug}. ${changes}${choice}`);
  });
}

export function deletePhase(viewer: Viewer, address: PhaseAddress): Promise<void> {
  return organise(viewer, address.task, async (transaction, record, task) => {
    refuseBuiltIn(task);
    const phases = await phasesOf(address.task, transaction);
    const { id: phaseId, slug } = choosePhase(phases, address);
    if (phases.length === 1) throw new UsageError("A task needs at least one phase.");
    if (!task.draft && (await transaction.charge.count({ where: { phaseId } })) > 0) {
      throw new UsageError("Teams have submitted to this phase, so it cannot be deleted. Close it instead.");
    }
    const jobs = await deleteJobs(transaction, { phaseId });
    await deleteSubmissions(transaction, { phaseId });
    await transaction.phase.deleteMany({ where: { id: phaseId } });
    await record("delete-phase", `Deleted the phase ${slug}`);
    return jobs;
  }).then(discardFiles);
}
