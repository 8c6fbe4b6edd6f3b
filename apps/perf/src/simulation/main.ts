import { formatCount } from "@stancebench/core/wording";
import { differenceCoverage, falseRejections, type Rate, rankCoverage, scoreCoverage } from "./study";
import { STANCE, TEST_THREADS } from "./threads";

const study = { testSets: 1_000, populationThreads: 200_000 };

function printRow(what: string, aim: string, { thread, post }: Rate): void {
  console.log(`| ${what} | ${aim} | ${(thread * 100).toFixed(1)}% | ${(post * 100).toFixed(1)}% |`);
}

function printByMetric(what: string, aim: string, rates: readonly Rate[]): void {
  for (const [metric, rate] of rates.entries()) printRow(`${what}: \`${STANCE.metrics[metric]!.id}\``, aim, rate);
}

console.log(`${formatCount(study.testSets)} simulated test sets of ${TEST_THREADS} threads for each row\n`);
console.log("| how often | aim | resampling threads | resampling posts |\n| --- | --- | --- | --- |");
printByMetric("Equal systems are called different", "5%", falseRejections(study));
printByMetric("A score's interval holds the truth", "95%", scoreCoverage(study));
printByMetric("A difference's interval holds the truth", "95%", differenceCoverage(study));
printRow("All rank ranges hold: 10 equal entries", "95% or more", rankCoverage(study, 0));
printRow("All rank ranges hold: 10 spread entries", "95% or more", rankCoverage(study, 0.1));
